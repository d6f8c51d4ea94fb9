<!-- The card of a turn, with what the instructor may do about it. -->
<script lang="ts">
  import Gavel from '~icons/gavel';
  import Handshake from '~icons/handshake';
  import Shuffle from '~icons/shuffle';
  import Smartphone from '~icons/smartphone';
  import type { Action, CardView, GameView } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import QuizCard from '../components/QuizCard.svelte';
  import { locale, t } from '../lib/i18n.svelte';
  import { focusNow, isForScreen, keepFocus, once } from '../lib/keys';
  import TimeLeft from './TimeLeft.svelte';

  const { view, card, act }: { view: GameView; card: CardView; act: (action: Action) => unknown } = $props();
  let isDisputed = $state(false);

  const control = (type: Action['type']): Action | undefined => view.controls.find((action) => action.type === type);
  const swap = $derived(control('swap'));
  const helped = $derived(control('mark-helped'));
  const rulings = $derived(
    view.controls.filter((action) => action.type === 'accept-disputed' || action.type === 'void-disputed'),
  );
  const awaited = $derived(view.riders.flatMap((rider) => rider.members).filter((member) => member.awaited).length);
  const spoken = $derived.by(() => {
    const solution = view.result?.solution;
    if (!solution) return '';
    const answer = card.face[locale.language].options[solution.right];
    return `${t('right-answer')}: ${answer}. ${solution.explanation[locale.language]}`;
  });

  function onKey(event: KeyboardEvent): void {
    if (event.code === 'KeyH' && helped && isForScreen(event)) act(helped);
  }

  function rule(ruling: Action): void {
    isDisputed = false;
    act(ruling);
  }
</script>

<svelte:window onkeydown={onKey} />

<div class="dealt" tabindex="-1" {@attach focusNow}>
  <QuizCard
    {card}
    label={t('card-number', { number: view.cardNumber })}
    solution={view.result?.solution}
    chosen={view.result?.chosen}
    isAccepted={view.result?.accepted}
    spread={view.result?.spread}
    onpick={view.phase.name === 'question' ? (choice) => act({ type: 'answer', choice }) : undefined}
  >
    {#snippet footer()}
      <div class="row for-instructor">
        {#if swap}<button class="quiet" onmousedown={keepFocus} onclick={once(() => act(swap))}>
            <Shuffle />{t('swap-card')}
          </button>{/if}
        {#if view.result}<button class="quiet" onmousedown={keepFocus} onclick={() => (isDisputed = true)}>
            <Gavel />{t('source-and-dispute')}
          </button>{/if}
        {#if helped}
          <button
            class={{ quiet: !view.turn.helped }}
            aria-pressed={view.turn.helped}
            onmousedown={keepFocus}
            onclick={once(() => act(helped))}
          >
            <Handshake />{t('helped')}
          </button>
        {/if}
      </div>
      <span class="grow"></span>
      <strong class="row">
        {#if view.room && !view.result}<Smartphone />{t('answered-count', {
            count: view.answered,
            of: view.answered + awaited,
          })}{/if}
        {#if view.answerTimeLeft && view.answerSeconds}
          <TimeLeft countdown={view.answerTimeLeft} unit="seconds" mostSeconds={view.answerSeconds} />
        {/if}
      </strong>
    {/snippet}
  </QuizCard>
  <p class="unseen" aria-live="polite">{spoken}</p>
</div>

{#if isDisputed}
  <Dialog title={t('source-and-dispute')} onclose={() => (isDisputed = false)}>
    <p><strong>{t('source')}:</strong> {view.result?.solution?.source[locale.language] || t('source-none')}</p>
    {#each rulings as ruling (ruling.type)}
      <button onclick={once(() => rule(ruling))}>{t(ruling.type)}</button>
    {/each}
    <p><small>{t('dispute-help')} {t('cards-disclaimer')}</small></p>
  </Dialog>
{/if}

<style>
  .dealt {
    height: 100%;
    animation: deal 0.25s ease-out;
  }
  strong.row {
    font-size: 1.3rem;
  }
  @keyframes deal {
    from {
      transform: translateY(8%) rotate(2deg) scale(0.9);
    }
  }
</style>
