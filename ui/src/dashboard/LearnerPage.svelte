<script lang="ts">
  import Printer from '~icons/printer';
  import { onDestroy, untrack } from 'svelte';
  import { call, save } from '../api/client';
  import type { Filter } from '../api/types';
  import QuotedPicture from '../components/QuotedPicture.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import TaskResults from '../course/TaskResults.svelte';
  import { className, tally } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { answered } from '../lib/loaded.svelte';
  import { tell } from '../lib/shell.svelte';
  import ChartView from './ChartView.svelte';
  import { CommentDraft } from './comment.svelte';
  import Sittings from './Sittings.svelte';
  import TestScores from './TestScores.svelte';

  const HEADINGS = [
    'chart-topic',
    'report-would-get',
    'report-verdict',
    'first-sight',
    'repeats',
    'practice-apart',
  ] as const;
  const { filter, learner }: { filter: Filter; learner: string } = $props();
  const loading = answered(() => call('learner_page', { filter, learner }));
  const page = $derived(loading.value);
  const comment = untrack(() => new CommentDraft(learner));

  $effect(() => {
    if (page) untrack(() => comment.show(page.comment));
  });
  onDestroy(() => comment.save());

  // The report is signed, so it never goes out with an older comment than the one on screen.
  async function print(): Promise<void> {
    if (await comment.save()) await save({ type: 'learner-report', learner, filter, codes: false });
    else tell(`${t('comment-not-saved')} ${comment.failure}`, true);
  }
</script>

<svelte:window onpagehide={() => comment.save()} />

{#if page}
  <section class="panel row">
    <div class="grow">
      <h2>{page.name} <small>{className(page.class)}</small></h2>
      <p class="lead">{page.summary}</p>
    </div>
    <button class="primary" onclick={print}>
      <Printer />{t('learner-report')}
    </button>
  </section>
  <div class="columns">
    <ChartView title={t('report-standing')} chart={page.chart} />
    {#if page.trendChart}<ChartView title={t('trend-title')} chart={page.trendChart} />{/if}
  </div>
  <section class="panel stack">
    <table>
      <thead>
        <tr>
          {#each HEADINGS as id (id)}<th>
              {t(id)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each page.topics as { topic, sentence, verdict, firstSight, repeats, practice } (topic)}
          <tr>
            <th scope="row"><TopicIcon {topic} /> {t(`topic-${topic}`)}</th>
            <td>{sentence}</td>
            <td><span class="tag {verdict}">{t(`verdict-${verdict}`)}</span></td>
            {#each [firstSight, repeats, practice] as counts, column (column)}<td>{tally(counts)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p><small>{t('first-sight-help')}</small></p>
  </section>
  {#if page.tests}<TestScores tests={page.tests} />{/if}
  {#if page.tasks.length}<TaskResults results={page.tasks} />{/if}
  <div class="columns">
    <section class="panel stack">
      <h2>{t('weak-skills')}</h2>
      {#each page.weakSkills as skill, place (place)}
        <p class="row tight">
          <TopicIcon named topic={skill.topic} /><span class="grow">{skill.name}</span><span class="tag">
            {tally(skill.tally)}
          </span>
        </p>
      {:else}
        <p class="soft">{t('report-nothing-to-study')}</p>
      {/each}
    </section>
    <section class="panel stack">
      <h2 id="comment">{t('comment-title')}</h2>
      <textarea
        rows="4"
        maxlength="800"
        aria-labelledby="comment"
        disabled={filter.sample}
        bind:value={() => comment.text, (text) => comment.type(text)}
        onblur={() => comment.save()}></textarea>
      {#if comment.failure}
        <p class="note row" role="alert">
          <span class="grow">{t('comment-not-saved')} {comment.failure}</span>
          <button onclick={() => comment.save()}>{t('try-again')}</button>
        </p>
      {/if}
      <p class="row tight">
        <small class="grow">{t('comment-help')}</small>
        <span role="status">
          {#if comment.isSaved}<span class="tag secure">{t('saved')}</span>{/if}
        </span>
      </p>
    </section>
  </div>
  {#if page.misses.length}
    <section class="panel stack">
      <h2>{t('misses-title')}</h2>
      <ul class="plain ruled">
        {#each page.misses as miss, place (place)}
          <li class="row tight">
            <TopicIcon named topic={miss.topic} />
            <div class="grow">
              <p>{miss.question}</p>
              {#if miss.chosen}<p class="soft">✗ {t('chosen')}: {miss.chosen}</p>{/if}
              <p><strong>✓ {miss.answer}</strong></p>
            </div>
            <QuotedPicture picture={miss.picture} alt={miss.pictureAlt} />
            {#if miss.times > 1}<span class="tag">{t('missed-times', { count: miss.times })}</span>{/if}
            {#if miss.sinceMended}<span class="tag secure">{t('since-mended')}</span>{/if}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#if !filter.sample && page.sittings.length}
    <Sittings {learner} classId={page.class.id} sittings={page.sittings} />
  {/if}
{:else if loading.failure}
  <p class="note" role="alert">{loading.failure}</p>
{/if}
