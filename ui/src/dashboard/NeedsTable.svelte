<!-- Who needs help with what. With names hidden, it gives only how many. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Needs } from '../api/types';
  import TopicIcon from '../components/TopicIcon.svelte';
  import { nameList, TOPICS } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { names } from './HideNames.svelte';

  const KINDS = ['clear', 'leaning', 'below'] as const;
  const { needs, tools }: { needs: Needs; tools?: Snippet } = $props();
  const hasAny = $derived(needs.topics.some((topic) => KINDS.some((kind) => topic[kind].length)));

  function listed(learners: string[]): string {
    if (!learners.length) return '–';
    return names.areHidden ? String(learners.length) : nameList(learners);
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t('needs-title')}</h2>
    {@render tools?.()}
  </div>
  {#if hasAny}
    <table>
      <thead>
        <tr>
          <th class="topic">{t('chart-topic')}</th>
          {#each KINDS as kind (kind)}<th>{t(`needs-${kind}`)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each TOPICS as topic, place (topic)}
          <tr>
            <th scope="row"><span class="row tight"><TopicIcon {topic} />{t(`topic-${topic}`)}</span></th>
            {#each KINDS as kind (kind)}<td class={kind}>{listed(needs.topics[place]?.[kind] ?? [])}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if needs.level.length}<p><strong>{t('needs-level')}:</strong> {listed(needs.level)}</p>{/if}
  {#if needs.tooFew.length}<p><strong>{t('needs-too-few')}:</strong> {listed(needs.tooFew)}</p>{/if}
</section>

<style>
  table {
    table-layout: fixed;
  }
  .topic {
    width: 14rem;
  }
  .clear {
    font-weight: 650;
  }
</style>
