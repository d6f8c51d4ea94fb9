<script lang="ts">
  import Download from '~icons/download';
  import { untrack } from 'svelte';
  import { call } from '../api/client';
  import type { Filter, LearnerId } from '../api/types';
  import Correct from '../changes/Correct.svelte';
  import RecentChanges from '../changes/RecentChanges.svelte';
  import Page from '../components/Page.svelte';
  import AttendanceTab from '../course/AttendanceTab.svelte';
  import HandsOnTab from '../course/HandsOnTab.svelte';
  import { offerClass } from '../imports/drops.svelte';
  import ImportDialog from '../imports/ImportDialog.svelte';
  import { filterOf } from '../lib/filter';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, go, goHome } from '../lib/shell.svelte';
  import SetPin from '../settings/SetPin.svelte';
  import CardsTab from './CardsTab.svelte';
  import ClassTab from './ClassTab.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import Filters from './Filters.svelte';
  import HideNames, { names } from './HideNames.svelte';
  import LearnerPage from './LearnerPage.svelte';

  const TABS = ['class', 'hands-on', 'attendance', 'cards'] as const;
  const { start }: { start?: Filter } = $props();
  let filter = $state<Filter>(untrack(() => start) ?? filterOf(null));
  let tab = $state<(typeof TABS)[number]>('class');
  let learner = $state<string | null>(null);
  let open = $state<'export' | 'import' | 'pin' | 'mend' | null>(null);

  const overview = loaded(async () => {
    const { sample } = filter;
    const reply = await call('dashboard', { sample });
    // An undone import may have taken the class away.
    const { classes, archived, current } = reply.classes;
    if (![...classes, ...archived].some(({ id }) => id === filter.class))
      filter.class = current ?? archived[0]?.id ?? null;
    return { ...reply, sample };
  });

  const className = $derived(
    filter.sample ? '' : overview.value?.classes.classes.find(({ id }) => id === filter.class)?.name,
  );

  offerClass(() => className);

  function showSample(sample: boolean): void {
    filter = filterOf(null, sample);
    learner = null;
    scrollTo(0, 0);
  }

  function showLearner(id: LearnerId): void {
    learner = id;
    scrollTo(0, 0);
  }
</script>

{#snippet nothingYet()}
  <section class="panel stack empty">
    <p class="lead">{t('dashboard-empty')}</p>
    <p>{t('dashboard-empty-help')}</p>
    <div class="row">
      <button class="primary big" onclick={() => showSample(true)}>{t('sample-show')}</button>
      <button class="big" onclick={() => go({ name: 'new-game' })}>{t('new-game')}</button>
    </div>
  </section>
{/snippet}

<Page title={t('dashboard')} onback={learner ? () => (learner = null) : goHome}>
  {#snippet tools()}
    {#if !filter.sample}<RecentChanges /><button class="quiet" onclick={() => (open = 'import')}>
        {t('import-answers')}
      </button>{/if}
    {#if overview.value?.hasLearners}<button onclick={() => (open = 'export')}>
        <Download />{t('reports-and-export')}
      </button>{/if}
  {/snippet}

  {#if filter.sample}
    <p class="note row">
      <span class="grow">{t('sample-note')}</span><button onclick={() => showSample(false)}>{t('sample-leave')}</button>
    </p>
  {/if}
  {#if overview.value?.doubles}
    <p class="note row" role="alert">
      <span class="grow">{overview.value.doubles}</span>
      <button onclick={() => (open = 'mend')}>{t('mend')}</button>
    </p>
  {/if}
  {#if overview.value?.offerPin}
    <p class="note row">
      <span class="grow">{t('pin-offer')}</span>
      <button onclick={() => (open = 'pin')}>{t('pin-set')}</button>
      <button class="quiet" onclick={() => attempt(() => call('remove_pin').then(overview.reload))}>
        {t('not-now')}
      </button>
    </p>
  {/if}

  {#if overview.value?.sample !== filter.sample}
    <!-- Nothing until the overview of the data now asked for has come. -->
  {:else if !overview.value.hasLearners}
    {@render nothingYet()}
  {:else}
    <Filters
      bind:filter
      usualModes={overview.value.usualModes}
      classes={learner ? undefined : overview.value.classes}
      hasDates={tab !== 'hands-on'}
    >
      {#each learner ? [] : TABS as name (name)}
        <button aria-pressed={tab === name} onclick={() => (tab = name)}>{t(`tab-${name}`)}</button>
      {/each}
    </Filters>
    {#key learner}
      {#if learner}
        <LearnerPage {filter} {learner} />
      {:else if tab === 'class' && !overview.value.hasAnswers}
        {@render nothingYet()}
      {:else if tab === 'class'}
        <ClassTab {filter} onlearner={showLearner} onreports={() => (open = 'export')} />
        {#if !filter.sample}<p>
            <button class="link" onclick={() => showSample(true)}>{t('sample-show')}</button>
          </p>{/if}
      {:else if tab === 'cards'}
        <CardsTab {filter} />
      {:else if names.areHidden}
        <p class="panel row"><span class="grow">{t('names-are-hidden')}</span><HideNames /></p>
      {:else if filter.class}
        {#key filter.class}
          {const Tab = $derived(tab === 'hands-on' ? HandsOnTab : AttendanceTab)}
          <Tab {filter} classId={filter.class} />
        {/key}
      {/if}
    {/key}
  {/if}
</Page>

{#if open === 'export' && overview.value}
  <ExportDialog
    classes={overview.value.classes}
    filter={{ ...filter, modes: filter.modes ?? overview.value.usualModes }}
    onclose={() => (open = null)}
  />
{/if}
{#if open === 'mend'}
  <Correct
    action={t('mend')}
    correction={(preview) => call('mend_doubles', { preview })}
    onclose={() => (open = null)}
  />
{/if}
{#if open === 'import'}<ImportDialog kind="answers" name={className} onclose={() => (open = null)} />{/if}
{#if open === 'pin'}<SetPin onclose={() => (open = null)} />{/if}

<style>
  .empty {
    align-items: center;
    padding: 4rem 2rem;
    text-align: center;
  }
</style>
