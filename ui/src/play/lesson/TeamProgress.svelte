<!-- How many cards each team has answered. How many were right is kept for the ride. -->
<script lang="ts">
  import type { GameView, StopView } from '../../api/types';
  import Pawn, { pawnColour } from '../../components/Pawn.svelte';
  import { t } from '../../lib/i18n.svelte';
  import { riderName } from '../words';

  const { view, stop }: { view: GameView; stop: StopView } = $props();
</script>

<ul class={['plain', { crowded: stop.teams.length > 4 }]}>
  {#each stop.teams as { answered, possible }, seat (seat)}
    {#if possible}
      <li style:--pawn={pawnColour(seat)}>
        <Pawn {seat} width="3em" height="2.5em" />
        <div class="grow">
          <p class="row">
            <strong class="grow">{riderName(view, seat)}</strong>{t('stop-answered', { count: answered, of: possible })}
          </p>
          <div class="tyre"><div style:width="{(100 * answered) / possible}%"></div></div>
        </div>
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.9em;
    font-size: 1.9rem;
    font-variant-numeric: tabular-nums;
  }
  .crowded {
    gap: 0.4em;
    font-size: 1.25rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  strong {
    color: var(--pawn);
  }
  .tyre {
    height: 0.9em;
    overflow: hidden;
    border-radius: 0.5em;
    background: #cfd9de;
  }
  .tyre div {
    height: 100%;
    border-radius: inherit;
    background: var(--pawn);
    transition: width 0.4s;
  }
</style>
