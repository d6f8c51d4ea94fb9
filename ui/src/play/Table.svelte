<!-- The play screen: the board or the card, and the panel beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/client';
  import type { Action } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { isForScreen } from '../lib/keys';
  import { attempt, shell } from '../lib/shell.svelte';
  import { tellOfRoomNews } from '../phones/room-news.svelte';
  import LiveNotes from '../presenter/LiveNotes.svelte';
  import WallClock from '../presenter/WallClock.svelte';
  import Board from './Board.svelte';
  import CardInPlay from './CardInPlay.svelte';
  import PitStop from './lesson/PitStop.svelte';
  import Welcome from './lesson/Welcome.svelte';
  import PhonesDialog from './PhonesDialog.svelte';
  import Podium from './Podium.svelte';
  import Prompt from './Prompt.svelte';
  import Riders from './Riders.svelte';
  import type { Stage } from './stage.svelte';
  import TimeLeft from './TimeLeft.svelte';
  import { holdTimerDuringDialogs } from './timer-hold.svelte';
  import Tools from './Tools.svelte';
  import { narration } from './words';

  const LONGEST_ANSWER_MS = 86_400_000;

  const { stage }: { stage: Stage } = $props();
  const view = $derived(stage.view);
  const step = $derived(view.step);
  const stop = $derived(view.timed?.stop);
  const hasRoom = $derived(view.room !== null);
  let screen = $state<HTMLElement>();

  // The code shows when a game gets phones, but not when one that has them is resumed.
  $effect(() => {
    const hasPhones = hasRoom;
    untrack(() => {
      if (shell.role !== 'class') shell.overlay = hasPhones && !view.room?.joined ? 'phones' : null;
    });
  });

  holdTimerDuringDialogs(() => view);

  tellOfRoomNews(() => view.room);

  // Each step starts with nothing highlighted.
  $effect(() => {
    void step;
    screen?.focus();
  });

  async function act(action: Action): Promise<void> {
    shell.message = null;
    const millis = Math.round(Math.min(performance.now() - stage.shownAt, LONGEST_ANSWER_MS));
    const next = await attempt(() => call('act', { game: view.id, step: view.step, action, millis }));
    if (next) stage.present(next);
  }

  function skipByKey(event: KeyboardEvent): void {
    if (!stage.isActing || event.key === 'Tab' || !isForScreen(event)) return;
    event.preventDefault();
    stage.skip();
  }
</script>

<svelte:window onkeydowncapture={skipByKey} onpointerdown={() => stage.isActing && stage.skip()} />

{#snippet notes()}
  {#if shell.role === 'presenter'}<LiveNotes
      lesson={view.lesson}
      revision={view.revision}
      cardNumber={view.cardNumber}
    />{/if}
{/snippet}

<main
  class="projected"
  tabindex="-1"
  data-phase={stage.isActing ? 'acting' : view.phase.name}
  data-step={step}
  bind:this={screen}
>
  <h1 class="unseen">{t('app-title')}</h1>
  <div class="stage">
    <Board {stage} />
    {#if view.podium && !stage.isActing}
      <div class="over changing"><Podium {view} podium={view.podium} {act} /></div>
    {:else if stop && stop.stage !== 'ride'}
      <div class="over changing">
        <PitStop {view} {stop} {act} />{#if ['on-phones', 'on-paper'].includes(stop.stage)}{@render notes()}{/if}
      </div>
    {:else if view.timed && ['opening', 'opened'].includes(view.phase.name)}
      <div class="over changing"><Welcome {view} /></div>
    {:else if view.card && stage.isCardUp}
      <div class="over changing">
        {#key view.cardNumber}<CardInPlay {view} card={view.card} {act} />{/key}
        {@render notes()}
      </div>
    {/if}
  </div>
  <div class="side changing">
    <p class="row tight round">
      <strong class="grow">
        {stop
          ? t('stop-title', { number: stop.number })
          : t(view.lastLap ? 'last-round' : 'round', { round: view.lap })}
      </strong>
      {#if view.timeLeft && !view.podium && (view.timed || !view.lastLap)}
        <span class="for-instructor"><TimeLeft countdown={view.timeLeft} unit="minutes" /></span>
      {/if}
    </p>
    {#if !view.podium}<Riders {stage} />{/if}
    <Prompt {stage} {act} />
    {#if shell.role === 'presenter'}<WallClock />{/if}
    <Tools {stage} {act} onphones={() => (shell.overlay = 'phones')} />
  </div>
  <p class="unseen" aria-live="polite">
    {#if !stage.isActing}{narration(view).join(' ')}{/if}
  </p>
</main>

{#if shell.overlay === 'phones' && view.room}<PhonesDialog
    {stage}
    room={view.room}
    onclose={() => (shell.overlay = null)}
  />{/if}

<style>
  main {
    display: flex;
  }
  .stage {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .over {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.7rem;
    background: #0e1a2277;
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.4rem;
    width: 17.5rem;
    padding: 0.55rem 0.7rem 0.3rem;
    background: #fff;
  }
  .round {
    padding: 0 0.2rem;
    color: var(--soft);
  }
</style>
