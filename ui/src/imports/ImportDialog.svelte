<!-- Choose a file, see what was understood, correct it, and only then bring it in. -->
<script lang="ts">
  import Download from '~icons/download';
  import { untrack } from 'svelte';
  import { call, save, upload } from '../api/client';
  import type { Choices, ImportJob, ImportReport, ResultChoices, Template } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import FileButton from '../components/FileButton.svelte';
  import PileFields from '../components/PileFields.svelte';
  import { deckName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { once } from '../lib/keys';
  import { answered } from '../lib/loaded.svelte';
  import { attempt, readAgain, tellOfChange } from '../lib/shell.svelte';
  import { takeDrops, type Uploaded } from './drops.svelte';
  import HomeworkPreview from './HomeworkPreview.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import ResultFields from './ResultFields.svelte';
  import ReviewPreview from './ReviewPreview.svelte';

  interface Props {
    kind: Template;
    /** The class or the deck to offer. */
    name?: string;
    dropped?: Uploaded;
    onclose: () => void;
    ondone?: (report: ImportReport) => unknown;
  }
  const { kind, name: offered = '', dropped, onclose, ondone }: Props = $props();

  let name = $state(untrack(() => offered));
  let file = $state(untrack(() => dropped));
  let reviewer = $state('');
  let pasted = $state('');
  let choices = $state<Choices>({ topic: null, level: null, columns: null, placements: [] });
  let results = $state(noResultChoices());

  const job = $derived.by((): ImportJob => {
    if (kind === 'cards') return { type: kind, deck: name.trim() || null, choices };
    if (kind === 'learners')
      return { type: kind, class: null, usual_class: name.trim() || null, columns: choices.columns };
    return { type: kind, columns: choices.columns, choices: { ...results, class: name.trim() } };
  });
  const preview = answered(async () => file && call('import_upload', { upload: file.id, job, keep: false }));
  const report = $derived(preview.value);
  const review = $derived(report?.review);
  const hasVerdicts = $derived(Boolean(review?.approved || review?.notApproved || review?.cards.length));
  const isUnanswered = $derived(report?.asks.supervised && results.supervised === null);
  const canRun = $derived(
    review ? hasVerdicts && reviewer.trim() : (report?.added || report?.updated) && !isUnanswered,
  );

  // Other columns or dates give other people and questions.
  $effect(() => {
    void [choices.columns, results.dateOrder, results.date];
    untrack(() => Object.assign(results, { placements: [], people: [] }));
  });

  function noResultChoices(): ResultChoices {
    const open = { topic: null, level: null, date: null, supervised: null };
    return { ...open, dateOrder: 'day-first', class: '', placements: [], people: [] };
  }

  async function choose(chosen: File): Promise<void> {
    const id = await attempt(() => upload(chosen));
    if (id) take({ id, name: chosen.name });
  }

  function take(uploaded: Uploaded): void {
    file = uploaded;
    choices.columns = null;
    choices.placements = [];
    results = noResultChoices();
  }

  function counts(report: ImportReport, wording: 'import-counts' | 'import-preview-counts'): string {
    const { added, updated, known, skippedCount: skipped } = report;
    if (!report.review) return t(wording, { added, updated, known, skipped });
    const { approved, notApproved, withoutVerdict } = report.review;
    return `${t('review-counts', { approved, notApproved, withoutVerdict })} · ${t('review-changed', { count: updated })}`;
  }

  async function run(upload: string): Promise<void> {
    const signed = review && job.type === 'cards' ? { ...job, choices: { ...choices, reviewer } } : job;
    const done = await call('import_upload', { upload, job: signed, keep: true });
    ondone?.(done);
    onclose();
    readAgain();
    tellOfChange(counts(done, 'import-counts'), done.change);
  }

  takeDrops('import', take);
</script>

<Dialog wide title={t(review ? 'review-import' : `import-${kind}`)} {onclose}>
  {#if !file}<p>{t(`import-${kind}-help`)}</p>{/if}
  <div class="row">
    <FileButton label={t('choose-file')} onfile={choose} />
    <span class="grow soft">{file?.name ?? t('or-drop')}</span>
    {#if !review}<button class="quiet" onclick={() => save({ type: 'template', template: kind })}>
        <Download />{t('template')}
      </button>{/if}
  </div>
  {#if kind === 'learners' && !file}
    <label>{t('or-paste')}<textarea rows="6" bind:value={pasted}></textarea></label>
    <div class="row end">
      <button class="primary" disabled={!pasted.trim()} onclick={() => choose(new File([pasted], t('pasted-list')))}>
        {t('move-continue')}
      </button>
    </div>
  {/if}
  {#if file}
    {const { id } = $derived(file)}
    {#if review}
      <label>{t('review-reviewer')}<input autocomplete="off" bind:value={reviewer} /></label>
    {:else if kind === 'answers'}
      <ResultFields
        {report}
        hasMonthFirst={preview.cause === 'month-first'}
        bind:choices={results}
        bind:className={name}
      />
    {:else if report || preview.failure}
      <div class="row bottom">
        <label class="grow">
          {t(kind === 'cards' ? 'deck' : 'import-usual-class')}
          <input
            autocomplete="off"
            placeholder={report?.deck ? deckName(report.deck) : t(kind === 'cards' ? 'as-in-file' : 'class-unnamed')}
            value={name}
            onchange={(event) => (name = event.currentTarget.value)}
          />
        </label>
        {#if kind === 'cards'}<PileFields
            bind:topic={choices.topic}
            bind:level={choices.level}
            blank={t('as-in-file')}
          />{/if}
      </div>
    {/if}
    {#if report}
      <ImportPreview {kind} {report} bind:choices />
      {#if report.homework}<HomeworkPreview homework={report.homework} bind:choices={results} />{/if}
      {#if review}<ReviewPreview {review} />{/if}
      <div class="row end go">
        <strong class="grow" aria-live="polite">
          {counts(report, 'import-preview-counts')}
        </strong>
        {#if isUnanswered && report.added}<span class="soft">{t('supervised-first')}</span>{/if}
        <button onclick={onclose}>{t('cancel')}</button>
        <button class="primary" disabled={!canRun} onclick={once(() => attempt(() => run(id)))}>
          {t('import')}
        </button>
      </div>
    {:else if preview.failure}
      <p class="note" role="alert">{preview.failure}</p>
    {/if}
  {/if}
</Dialog>

<style>
  .go {
    position: sticky;
    bottom: -1.4rem;
    margin-bottom: -1.4rem;
    padding: 0.7rem 0;
    border-top: 1px solid var(--line);
    background: #fff;
  }
</style>
