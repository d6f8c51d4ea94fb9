<script lang="ts">
  import Backpack from '~icons/backpack';
  import Flag from '~icons/flag';
  import Name from '../components/Name.svelte';
  import Pawn, { pawnColour } from '../components/Pawn.svelte';
  import { t } from '../lib/i18n.svelte';
  import Die from './Die.svelte';
  import type { Stage } from './stage.svelte';
  import { riderName, rideWords } from './words';

  const SUPPLY_SLOTS = 6;
  const ONE_LINE_CHARS = 14;
  /** It needs the room that the supplies' slots take. */
  const LONG_NAME = /\S{15}|.{30}/;
  const { stage }: { stage: Stage } = $props();
  const view = $derived(stage.view);
  const isOpening = $derived(['opening', 'opened'].includes(view.phase.name));
  const hasLongNames = $derived(view.riders.some((_, seat) => LONG_NAME.test(riderName(view, seat))));
  const seatInTurn = $derived.by(() => {
    if (view.phase.name === 'pit-stop') return stage.ridden.at(-1);
    return view.phase.name === 'opening' || (isOpening && stage.isRolling) ? undefined : view.turn.seat;
  });
</script>

<ol class={['plain', { crowded: view.riders.length > 5 }]} aria-label={t('riders')}>
  {#each view.riders as rider, seat (seat)}
    {const isInTurn = $derived(seat === seatInTurn)}
    {const hasRidden = $derived(!stage.isActing || stage.ridden.includes(seat))}
    {const ride = $derived(hasRidden ? view.timed?.stop?.teams[seat]?.ride : null)}
    {const opening = $derived(view.opening.at(-1)?.find((roll) => roll.seat === seat))}
    {const isAway = $derived(rider.members.length > 0 && rider.members.every((member) => member.away))}
    {const name = $derived(riderName(view, seat))}
    <li aria-current={isInTurn} style:--pawn={pawnColour(seat)}>
      <Pawn {seat} />
      <strong class={{ isAway, long: name.length > ONE_LINE_CHARS }}>
        {#key isOpening}<Name {name} mostHeight={view.riders.length > 5 ? '1.9rem' : '2.8rem'} />{/key}
      </strong>
      {#if view.timed && rider.finishes}
        <span class="finishes" role="img" aria-label={t('finishes', { count: rider.finishes })}>
          <Flag />{#if rider.finishes > 1}{rider.finishes}{/if}
        </span>
      {/if}
      {#if isOpening}
        {#if opening}<span class="die"><Die value={opening.value} isRolling={stage.isRolling} /></span>{/if}
      {:else if ride}
        {#if ride.percent !== null}<span>{ride.percent}%</span>{/if}
        <b class="tiles" title={rideWords(ride)}>+{ride.trail.length}</b>
      {:else if rider.place === 'finish' && !isInTurn && !view.timed}
        <span class="named-icon" role="img" aria-label={t('place-finish')}><Flag /></span>
      {:else}
        <span
          class="supplies"
          role="img"
          aria-label={t('supplies', { count: rider.supplies })}
          title={t('supplies', { count: rider.supplies })}
        >
          {#if hasLongNames}<Backpack />{:else}{#each { length: SUPPLY_SLOTS }, slot (slot)}<i
                class={{ held: slot < rider.supplies }}
              ></i>{/each}{/if}
          <b>{rider.supplies}</b>
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    padding: 0.2em 0.45em;
    border: 0.16rem solid transparent;
    border-radius: var(--radius);
    background: var(--paper);
  }
  .crowded {
    gap: 0.12rem;
    font-size: 0.8rem;
  }
  .crowded li {
    padding-block: 0;
  }
  [aria-current='true'] {
    border-color: var(--pawn);
    background: #fff;
  }
  strong {
    flex: 1;
    min-width: 0;
    font-size: 1.05rem;
  }
  .long {
    font-size: 0.85rem;
    line-height: 1.08;
  }
  .isAway {
    color: var(--soft);
    text-decoration: line-through;
  }
  .die {
    display: flex;
    font-size: 2.1em;
  }
  .finishes {
    display: flex;
    align-items: center;
    color: var(--good);
    font-weight: 750;
  }
  .tiles {
    min-width: 2em;
  }
  .supplies {
    display: flex;
    align-items: center;
    gap: 1px;
  }
  i {
    width: 0.45rem;
    height: 0.85rem;
    border: 1px solid #b9bfc4;
    border-radius: 2px;
  }
  .held {
    border-color: var(--pawn);
    background: var(--pawn);
  }
  b {
    min-width: 1rem;
    font-size: 1.05rem;
    text-align: right;
  }
</style>
