<!-- Learners by topic. A topic opens into its skills. -->
<script lang="ts">
  import ChevronRight from '~icons/chevron-right';
  import type { ClassPage, LearnerId, Topic } from '../api/types';
  import Name from '../components/Name.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import { percent, tally, TOPICS } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import HideNames, { names } from './HideNames.svelte';

  /** The text stays readable on it. */
  const STRONGEST_TINT = 0.6;
  const SIGNS = { weak: '▼', unsure: '●', secure: '▲', 'too-few': '' };
  const { page, onlearner }: { page: ClassPage; onlearner: (id: LearnerId) => void } = $props();
  let opened = $state<Topic | null>(null);

  const topics = $derived(opened ? [opened] : TOPICS);
  const skills = $derived(
    page.skills.map(([topic, name], column) => ({ topic, name, column })).filter((skill) => skill.topic === opened),
  );
  // The ends of the ids are random, so the order tells nobody's place in the alphabet.
  const rows = $derived(
    names.areHidden
      ? page.rows.toSorted((a, b) => a.learner.id.slice(-8).localeCompare(b.learner.id.slice(-8)))
      : page.rows,
  );
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t('heat-title')}</h2>
    <HideNames />
  </div>
  <p><small>{t(opened ? 'heat-skills-help' : 'heat-help', { pass: page.passPercent })}</small></p>
  <table>
    <thead>
      <tr>
        <th class="name">{t('learner')}</th>
        {#each topics as topic (topic)}
          <th class={{ narrow: opened }}>
            <button class="quiet" aria-expanded={opened === topic} onclick={() => (opened = opened ? null : topic)}>
              <TopicIcon {topic} />{t(`topic-${topic}`)}<span class="arrow"><ChevronRight /></span>
            </button>
          </th>
        {/each}
        {#each skills as skill (skill.column)}<th class="skill">{skill.name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (row.learner.id)}
        <tr>
          <th scope="row">
            {#if names.areHidden}{t('hidden-name', { number: place + 1 })}{:else}
              <button class="link" onclick={() => onlearner(row.learner.id)}><Name name={row.learner.name} /></button>
            {/if}
          </th>
          {#each topics as topic (topic)}
            {const result = $derived(row.topics[TOPICS.indexOf(topic)])}
            {#if result?.estimate?.verdict === 'too-few'}
              <td class="too-few">
                {t('verdict-too-few')}
                {#if !opened}<small>· {t('answer-count', { count: result.tally.answers })}</small>{/if}
              </td>
            {:else if result?.estimate}
              {const { value, low, high, verdict } = $derived(result.estimate)}
              <td class={verdict} title={t('likely-range', { low: percent(low), high: percent(high) })}>
                <strong><span aria-hidden="true">{SIGNS[verdict]}</span> {percent(value)}</strong>
                {t(`verdict-${verdict}`)}
                {#if !opened}<small>· {t('answer-count', { count: result.tally.answers })}</small>{/if}
              </td>
            {:else}
              <td>–</td>
            {/if}
          {/each}
          {#each skills as { column } (column)}
            {const cell = $derived(row.skills[column])}
            {#if cell}
              <td class="skill" style:background="rgb(226 90 60 / {STRONGEST_TINT * cell.heat})">
                {tally(cell.tally)}
              </td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  table {
    table-layout: fixed;
  }
  .name {
    width: 13rem;
  }
  .narrow {
    width: 16rem;
  }
  thead th {
    position: sticky;
    top: 0;
    background: #fff;
  }
  thead button {
    padding: 0 0.3rem;
    color: var(--ink);
    font-size: 1rem;
    text-align: left;
  }
  tbody button {
    scroll-margin-top: 5rem;
    max-width: 100%;
  }
  td {
    border: 2px solid #fff;
    font-size: 0.92rem;
  }
  td strong {
    display: inline-block;
    min-width: 3.5rem;
    font-size: 1rem;
  }
  .too-few {
    background: var(--paper);
  }
  .skill {
    padding-inline: 0.1rem;
    font-size: 0.8rem;
    text-align: center;
    overflow-wrap: break-word;
  }
  .arrow {
    display: flex;
  }
  [aria-expanded='true'] .arrow {
    transform: rotate(180deg);
  }
</style>
