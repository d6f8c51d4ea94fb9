<!-- What is happening, in words, and the moves that the rules offer. -->
<script lang="ts">
  import Dices from '~icons/dices';
  import type { Action } from '../api/types';
  import Name from '../components/Name.svelte';
  import NextButton from '../components/NextButton.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus, numberedChoices, once } from '../lib/keys';
  import { moveLabel } from '../lib/moves';
  import Die from './Die.svelte';
  import type { Stage } from './stage.svelte';
  import { narration, nextLabel, riderName } from './words';

  const { stage, act }: { stage: Stage; act: (action: Action) => unknown } = $props();
  const view = $derived(stage.view);
  const lines = $derived(stage.isActing ? [] : narration(view));
  const only = $derived(view.moves.length === 1 ? view.moves[0] : undefined);
  const isAsked = $derived(view.moves.length > 1 && view.phase.name !== 'question');
  const needsRoom = $derived(view.riders.length > 5 && (isAsked || view.phase.name === 'sealed'));
  const closeStop = $derived(view.controls.find((action) => action.type === 'close-stop'));
  const team = $derived(view.riders[view.turn.seat]?.members.length ?? 0);
</script>

<div class="prompt">
  <div class="words">
    {#if view.turn.roll && !view.podium && (stage.isActing || !view.result) && !needsRoom}
      <span class="die"><Die value={view.turn.roll} isRolling={stage.isRolling} /></span>
    {:else if ['roll', 'opening'].includes(view.phase.name)}
      <span class="die soft" aria-hidden="true"><Dices /></span>
    {/if}
    {#each lines as line, place (place)}
      <p class={{ headline: !place, right: !place && view.result?.correct }}><Name name={line} /></p>
      {#if !place && team > 1 && ['route', 'roll', 'question'].includes(view.phase.name)}<p class="soft">
          {riderName(view, view.turn.seat)}
        </p>{/if}
    {/each}
  </div>
  {#if stage.isActing}
    <p class="soft for-instructor">{t('skip-hint')}</p>
  {:else if only}
    <NextButton big label={nextLabel(view, only)} onnext={() => act(only)} />
  {:else if isAsked}
    {#key view.step}
      <div class="choices" {@attach numberedChoices}>
        {#each view.moves as move, place (place)}
          <button onclick={once(() => act(move))}>
            <kbd>{place + 1}</kbd>
            <span class="grow">
              {moveLabel(move)}
              {#if move.type === 'choose-route'}<small>{t(`route-${move.route}-help`)}</small>{/if}
            </span>
            {#if move.type === 'choose-topic'}<TopicIcon topic={move.topic} />{/if}
          </button>
        {/each}
      </div>
    {/key}
  {/if}
  {#if closeStop}
    <button class="quiet for-instructor" onmousedown={keepFocus} onclick={once(() => act(closeStop))}>
      {t('stop-close')}
    </button>
  {/if}
</div>

<style>
  .prompt,
  .words,
  .choices {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  .prompt {
    flex: 1;
    min-height: 0;
    text-align: center;
    text-wrap: balance;
  }
  .words {
    flex: 1;
    justify-content: center;
    gap: 0.3rem;
    min-height: 0;
    overflow: hidden;
    font-size: 1.1rem;
    line-height: 1.25;
  }
  .die {
    font-size: 4.6rem;
    line-height: 1;
  }
  .headline {
    font-size: 1.5rem;
    font-weight: 750;
    line-height: 1.15;
  }
  .right {
    color: var(--good);
  }
  .choices button {
    padding: 0.35rem 0.55rem;
    font-size: 1.02rem;
    line-height: 1.15;
    text-align: left;
  }
  .choices button:focus {
    outline: 0.25rem solid var(--focus);
  }
  small {
    display: block;
  }
</style>
