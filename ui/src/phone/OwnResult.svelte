<script lang="ts">
  import type { OwnResult, PictureId } from '../api/types';
  import { TOPICS } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import Misses from './Misses.svelte';

  const { result, pictureAddress }: { result: OwnResult; pictureAddress: (picture: PictureId) => string } = $props();
</script>

<section class="stack">
  <h2>{t('phone-result')}</h2>
  {#each TOPICS as topic, place (topic)}
    {const { right, answers } = $derived(result.topics[place] ?? { right: 0, answers: 0 })}
    <div class={topic}>
      <p class="row">
        <strong class="grow">{t(`topic-${topic}`)}</strong>{answers ? t('phone-stop-score', { right, answers }) : '–'}
      </p>
      <div class="bar"><div style:width="{(100 * right) / (answers || 1)}%"></div></div>
    </div>
  {/each}
  <small class="soft">{t('phone-result-private')}</small>
</section>
<Misses misses={result.misses} {pictureAddress} />

<style>
  section {
    padding: 0.8rem;
    border-radius: 1rem;
    background: #fff;
    box-shadow: var(--shadow);
  }
  .bar {
    height: 0.8rem;
    margin-top: 0.2rem;
    overflow: hidden;
    border-radius: 0.4rem;
    background: var(--line);
  }
  .bar div {
    height: 100%;
    background: var(--topic);
  }
</style>
