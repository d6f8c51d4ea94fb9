<!-- Going through a game's missed cards together. Nothing is logged, and nobody is named. -->
<script lang="ts">
  import { call } from '../api/client';
  import type { MessageId } from '../api/messages';
  import type { GameId } from '../api/types';
  import NextButton from '../components/NextButton.svelte';
  import Page from '../components/Page.svelte';
  import QuizCard from '../components/QuizCard.svelte';
  import { locale, t } from '../lib/i18n.svelte';
  import { direction, isForScreen } from '../lib/keys';
  import { loaded } from '../lib/loaded.svelte';
  import { go, type Screen, shell } from '../lib/shell.svelte';
  import Notes from '../presenter/Notes.svelte';

  interface Props {
    game: GameId;
    back?: Screen;
    /** Follows the last card. */
    after?: Screen;
  }
  const { game, back = { name: 'home' }, after = back }: Props = $props();
  const missed = loaded(() => call('debrief', { game }));
  const cards = $derived(missed.value ?? []);
  /** Each card takes two steps: the question, then its solution. */
  const step = $derived(shell.page);
  const place = $derived(Math.floor(step / 2));
  const current = $derived(cards[place]);
  const isRevealed = $derived(step % 2 === 1);
  const isLastStep = $derived(step + 1 >= cards.length * 2);

  function nextLabel(): MessageId {
    if (!isRevealed) return 'reveal';
    return isLastStep ? 'done' : 'next-card';
  }

  /** The presenter's window would not know of it. */
  function turnTo(page: number): void {
    if (shell.role !== 'class') shell.page = page;
  }

  function next(): void {
    if (isLastStep) go(after);
    else turnTo(step + 1);
  }

  function onKey(event: KeyboardEvent): void {
    if (isForScreen(event) && direction(event) < 0) turnTo(Math.max(step - 1, 0));
  }
</script>

<svelte:window onkeydown={onKey} />

{#if missed.value}
  <Page projected title={t('debrief')} onback={() => go(back)}>
    {#if current}
      <QuizCard
        card={current.card}
        label={t('card-of', { number: place + 1, of: cards.length })}
        solution={isRevealed ? current.solution : null}
      >
        {#snippet footer()}
          <span class="grow">
            {#if isRevealed && current.solution.source[locale.language]}
              {t('source')}: {current.solution.source[locale.language]}
            {:else if current.missed}
              {t('missed-count', { missed: current.missed, asked: current.asked })}
            {/if}
          </span>
          <NextButton label={t(nextLabel())} onnext={next} />
        {/snippet}
      </QuizCard>
      {#if shell.role === 'presenter'}<Notes card={current} />{/if}
    {:else}
      <div class="panel row">
        <p class="lead grow">{t('nothing-missed')}</p>
        <NextButton label={t('done')} onnext={next} />
      </div>
    {/if}
  </Page>
{/if}
