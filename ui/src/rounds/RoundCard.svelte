<!-- One card of a practice round or of a test. -->
<script lang="ts">
  import NextButton from '../components/NextButton.svelte';
  import QuizCard from '../components/QuizCard.svelte';
  import { t } from '../lib/i18n.svelte';
  import type { ShownCard, OpenHand } from './hand.svelte';

  const { hand, shown }: { hand: OpenHand; shown: ShownCard } = $props();
  const { number, card, feedback } = $derived(shown);
  const shownAt = performance.now();

  function answer(choice: number): Promise<void> {
    return hand.answer(choice, Math.round(performance.now() - shownAt));
  }
</script>

<QuizCard
  {card}
  chosen={feedback?.choice}
  solution={feedback?.solution}
  label={t('card-of', { number, of: hand.round.total })}
  onpick={feedback ? undefined : answer}
>
  {#snippet footer()}
    <strong class="grow" aria-live="polite">
      {#if feedback}{t(feedback.correct ? 'result-right' : 'result-wrong')}{:else}{hand.round.name}{/if}
    </strong>
    {#if feedback}<NextButton label={t('move-continue')} onnext={() => hand.goOn()} />{/if}
  {/snippet}
</QuizCard>
