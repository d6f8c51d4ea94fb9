<!-- A learner's own cards at a pit stop, at their own pace. -->
<script lang="ts">
  import type { Feedback, PhoneStop, PictureId, RoundId } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import Misses from './Misses.svelte';
  import PhoneCard from './PhoneCard.svelte';

  interface Props {
    stop: PhoneStop;
    pictureAddress: (picture: PictureId) => string;
    /** The choice that is on its way to the PC. */
    sending: number | null;
    answerTo: (round: RoundId, card: number) => (choice: number, millis: number) => void;
  }
  const { stop, pictureAddress, sending, answerTo }: Props = $props();
  const round = $derived(stop.round);
  /** How many cards had been answered when the learner last went on. */
  let wentOnAfter = $state(0);

  function verdict({ correct, isRushed }: Feedback): string {
    if (isRushed) return t('phone-stop-rushed');
    return t(correct ? 'result-right' : 'result-wrong');
  }
</script>

{#if !round}
  <p class="big">{t('pit-stop')}!</p>
  {#if stop.stage === 'called'}
    <p class="centred">{t('phone-stop-called', { cards: stop.cards })} {t('stop-rule-calm')}</p>
  {/if}
{:else if round.feedback && wentOnAfter !== round.done}
  {const { card, choice, solution, correct, isRushed } = $derived(round.feedback)}
  <div class={['verdict row', { right: correct && !isRushed }]}>
    <strong class="grow" role="status">{verdict(round.feedback)}</strong>
    <button class="primary" onclick={() => (wentOnAfter = round.done)}>
      {t(round.card ? 'phone-stop-next' : 'phone-stop-last')}
    </button>
  </div>
  <PhoneCard
    {card}
    {pictureAddress}
    {solution}
    explains={false}
    label={t('card-of', { number: round.done, of: round.total })}
    chosen={choice}
  />
{:else if round.card}
  <div class="steps" aria-hidden="true">
    {#each { length: round.total }, place (place)}<i class={{ done: place < round.done }}></i>{/each}
  </div>
  {#key round.cardNumber}
    <PhoneCard
      card={round.card}
      {pictureAddress}
      label={t('card-of', { number: round.done + 1, of: round.total })}
      chosen={sending}
      onanswer={sending === null ? answerTo(round.id, round.cardNumber) : undefined}
    />
  {/key}
{:else if round.result}
  {const { right, remember } = $derived(round.result)}
  {#if round.done}<p class="big">{t('phone-stop-score', { right, answers: round.done })}</p>{/if}
  {#if right && right === round.done}<p class="centred">{t('phone-no-misses')}</p>{/if}
  <p class="centred note" role="status">{t(stop.stage === 'ride' ? 'phone-stop-ride' : 'phone-stop-wait')}</p>
  <Misses misses={remember} {pictureAddress} />
{/if}

<style>
  .big {
    padding-top: 1.2rem;
    color: var(--brand);
    font-size: 2rem;
    font-weight: 800;
    text-align: center;
  }
  .centred {
    font-size: 1.1rem;
    text-align: center;
  }
  .verdict {
    position: sticky;
    top: 0;
    flex-wrap: nowrap;
    padding: 0.4rem 0.4rem 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--warn-tint);
    font-size: 1.1rem;
  }
  .verdict button {
    min-height: 3rem;
  }
  .right {
    background: var(--good-tint);
    color: var(--good);
  }
  .steps {
    display: flex;
    gap: 0.2rem;
  }
  i {
    flex: 1;
    height: 0.45rem;
    border-radius: 0.25rem;
    background: var(--line);
  }
  .done {
    background: var(--brand);
  }
</style>
