<script lang="ts">
  import type { CardView, PictureId, Solution } from '../api/types';
  import { locale, t } from '../lib/i18n.svelte';

  /** A tap this soon was meant for the card before. */
  const TOO_SOON_MS = 300;

  interface Props {
    card: CardView;
    pictureAddress: (picture: PictureId) => string;
    label: string;
    chosen: number | null;
    solution?: Solution | null;
    /** Whether the solution comes with its explanation. */
    explains?: boolean;
    onanswer?: (choice: number, millis: number) => void;
  }
  const { card, pictureAddress, label, chosen, solution = null, explains = true, onanswer }: Props = $props();
  const face = $derived(card.face[locale.language]);
  const shownAt = performance.now();
  let isReady = $state(false);

  $effect(() => {
    const waiting = setTimeout(() => (isReady = true), TOO_SOON_MS);
    return () => clearTimeout(waiting);
  });
  $effect(() => {
    void [solution === null];
    scrollTo(0, 0);
  });
</script>

<article class={['stack', card.topic, { dark: card.level === 'B' }]}>
  <p class="heading row"><span class="grow">{t(`topic-${card.topic}`)}</span>{label}</p>
  <h2>{face.question}</h2>
  {#if card.picture}<img src={pictureAddress(card.picture)} alt={face.pictureAlt} />{/if}
  {#each face.options as option, choice (choice)}
    {const isRight = $derived(solution?.right === choice)}
    <button
      class={['option', { right: isRight, chosen: chosen === choice }]}
      disabled={!onanswer || !isReady}
      onclick={() => onanswer?.(choice, Math.round(performance.now() - shownAt))}
    >
      <b>{choice + 1}</b>
      <span class="grow">
        {option}
        {#if isRight}<small>✓ {t('right-answer')}</small>{:else if chosen === choice}<small>
            {t('phone-your-choice')}
          </small>{/if}
      </span>
    </button>
  {/each}
  {#if explains && solution?.explanation[locale.language]}<p class="explanation">
      {solution.explanation[locale.language]}
    </p>{/if}
</article>

<style>
  article {
    gap: 0.5rem;
    padding: 0 0.6rem 0.7rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--tint);
    box-shadow: var(--shadow);
  }
  .dark {
    background: var(--deep);
    color: #fff;
  }
  .heading {
    margin: 0 -0.6rem;
    padding: 0.35rem 0.7rem;
    background: var(--topic);
    color: var(--on-topic);
    font-size: 0.85rem;
    font-weight: 700;
  }
  h2 {
    font-size: 1.08rem;
    white-space: pre-line;
  }
  img {
    width: 100%;
    max-height: 34vh;
    object-fit: contain;
  }
  .option {
    min-height: 3.1rem;
    padding: 0.4rem 0.6rem;
    border-width: 2px;
    color: var(--ink);
    font-weight: 400;
    text-align: left;
  }
  .chosen {
    border-color: var(--brand);
    background: var(--brand-tint);
  }
  .right {
    border-color: var(--good);
    background: var(--good-tint);
  }
  small {
    display: block;
    font-weight: 700;
  }
  .explanation {
    padding: 0.6rem;
    border-radius: var(--radius);
    background: #fff;
    color: var(--ink);
  }
</style>
