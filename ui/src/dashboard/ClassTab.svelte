<script lang="ts">
  import { call } from '../api/client';
  import type { Filter } from '../api/types';
  import QuotedPicture from '../components/QuotedPicture.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import { t } from '../lib/i18n.svelte';
  import { answered } from '../lib/loaded.svelte';
  import NextSteps from '../teach/NextSteps.svelte';
  import ChartView from './ChartView.svelte';
  import FollowUps from './FollowUps.svelte';
  import HeatMap from './HeatMap.svelte';
  import NeedsTable from './NeedsTable.svelte';
  import TestScores from './TestScores.svelte';

  interface Props {
    filter: Filter;
    onlearner: (id: string) => void;
    onreports: () => void;
  }
  const { filter, onlearner, onreports }: Props = $props();
  const page = answered(() => call('class_page', { filter }));
</script>

{#if page.value?.advice}
  {const { advice, chart, trendChart, missed, tests, followUps } = $derived(page.value)}
  <section class="panel stack">
    <p class="lead">{advice}</p>
    <div class="row"><NextSteps {filter} /></div>
  </section>
  {#if followUps.length}<FollowUps {followUps} />{/if}
  <div class="columns">
    <ChartView title={t('class-chart-title')} {chart} />
    {#if trendChart}<ChartView title={t('trend-title')} chart={trendChart} />{/if}
  </div>
  <HeatMap page={page.value} {onlearner} />
  <NeedsTable needs={page.value.needs} />
  {#if tests}<TestScores {tests}>
      {#if tests.latest}<button onclick={onreports}>{t('term-pack')}</button>{/if}
    </TestScores>{/if}
  {#if missed.length}
    <section class="panel stack">
      <h2>{t('missed-title')}</h2>
      <ul class="plain ruled">
        {#each missed as { topic, question, answer, picture, pictureAlt, tally }, place (place)}
          <li class="row tight">
            <TopicIcon named {topic} />
            <p class="grow">{question}<br /><small>{t('right-answer')}: {answer}</small></p>
            <QuotedPicture {picture} alt={pictureAlt} />
            <span class="tag">{t('missed-count', { missed: tally.answers - tally.right, asked: tally.answers })}</span>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{:else if page.value}
  <p class="panel lead">{t('summary-none')}</p>
{:else if page.failure}
  <p class="note" role="alert">{page.failure}</p>
{/if}
