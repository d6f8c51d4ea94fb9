<script lang="ts">
  import type { PictureId, StudyCard } from '../api/types';
  import { locale, t } from '../lib/i18n.svelte';

  const { misses, pictureAddress }: { misses: StudyCard[]; pictureAddress: (picture: PictureId) => string } = $props();
</script>

{#if misses.length}<h2>{t('phone-misses')}</h2>{/if}
{#each misses as { card, solution }, place (place)}
  {const face = $derived(card.face[locale.language])}
  <article class={['stack', card.topic]}>
    <small>{t(`topic-${card.topic}`)}</small>
    <h3>{face.question}</h3>
    {#if card.picture}<img src={pictureAddress(card.picture)} alt={face.pictureAlt} />{/if}
    <p class="answer">✓ {face.options[solution.right]}</p>
    <p>{solution.explanation[locale.language]}</p>
  </article>
{/each}

<style>
  h2 {
    margin-top: 0.5rem;
    font-size: 1.15rem;
  }
  article {
    gap: 0.35rem;
    padding: 0.6rem 0.7rem;
    border-left: 0.4rem solid var(--topic);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: var(--shadow);
  }
  small {
    color: var(--deep);
    font-weight: 700;
  }
  h3 {
    font-size: 1rem;
    white-space: pre-line;
  }
  img {
    max-height: 26vh;
    object-fit: contain;
  }
  .answer {
    color: var(--good);
    font-weight: 700;
  }
</style>
