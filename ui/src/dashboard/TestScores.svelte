<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tally, Tests } from '../api/types';
  import { date, TOPICS } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  const { tests, children }: { tests: Tests; children?: Snippet } = $props();
  const scores = $derived(tests.latest ? [tests.first, tests.latest] : [tests.first]);

  function withShare(counted?: Tally): string {
    if (!counted?.answers) return '–';
    return t('tally-with-share', { ...counted, percent: Math.round((counted.right / counted.answers) * 100) });
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t('tests-title')}</h2>
    {@render children?.()}
  </div>
  {#if tests.summary}<p>{tests.summary}</p>{/if}
  <table>
    <thead>
      <tr>
        <th>{t('chart-topic')}</th>
        {#each scores as score, place (place)}
          <th>{t(place ? 'tests-latest' : 'tests-first', { date: date(score.day) })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each TOPICS as topic, index (topic)}
        <tr>
          <th scope="row">{t(`topic-${topic}`)}</th>
          {#each scores as score, place (place)}<td>{withShare(score.topics[index])}</td>{/each}
        </tr>
      {/each}
      <tr>
        <th scope="row">{t('tests-total')}</th>
        {#each scores as score, place (place)}<td><strong>{withShare(score.total)}</strong></td>{/each}
      </tr>
    </tbody>
  </table>
  {#each tests.notes as note (note)}<p><small>{note}</small></p>{/each}
</section>
