<script lang="ts">
  import type { MessageId } from '../api/messages';
  import type { Choices, Column, ImportReport, Placement, Template } from '../api/types';
  import PileFields from '../components/PileFields.svelte';
  import { t } from '../lib/i18n.svelte';

  const HEADINGS: Record<Template, MessageId[]> = {
    cards: ['question', 'right-answer', 'pile'],
    learners: ['learner', 'class'],
    answers: ['learner', 'report-sign-date', 'report-card', 'report-verdict'],
  };
  let { kind, report, choices = $bindable() }: { kind: Template; report: ImportReport; choices: Choices } = $props();

  function nameColumn(place: number, column: Column | null): void {
    choices.columns =
      report.layout?.titles.map((_, at) => (at === place ? column : (report.layout?.columns[at] ?? null))) ?? null;
  }

  /** Sheets repeat their lines, so a card is known by its question too. */
  function move(line: number, question: string, placement: Placement): void {
    const others = choices.placements.filter(([at, asks]) => at !== line || asks !== question);
    choices.placements = [...others, [line, question, placement]];
  }
</script>

{#if report.layout?.titles.length}
  <details
    open={!(report.sample.length || report.homework?.people.length || report.asks.date) || choices.columns !== null}
  >
    <summary>{t('import-columns')}</summary>
    <div class="row bottom">
      {#each report.layout.titles as title, place (place)}
        {const column = $derived(report.layout.columns[place] ?? null)}
        {#if title}
          <label class="column">
            <span>{title}</span>
            <select
              bind:value={
                () => (report.offered.some(([one]) => one === column) ? column : null),
                (chosen) => nameColumn(place, chosen)
              }
            >
              <option value={null}>–</option>
              {#each report.offered as [one, name] (one)}<option value={one}>{name}</option>{/each}
            </select>
          </label>
        {/if}
      {/each}
    </div>
  </details>
{/if}
{#if report.unused}<p class="soft">{report.unused}</p>{/if}
{#each [['import-skipped', report.skipped], ['import-warnings', report.warnings]] as const as [id, notes] (id)}
  {#if notes.length}
    <details class="note" open={notes.length < 6}>
      <summary>
        {t(id, { count: id === 'import-skipped' ? report.skippedCount : notes.length })}
        {notes.length < 6 ? '' : `${notes[0]} …`}
      </summary>
      <ul>
        {#each notes as note, place (place)}<li>{note}</li>{/each}
        {#if id === 'import-skipped' && report.unlisted}
          <li>{t('import-more-skipped', { count: report.unlisted })}</li>
        {/if}
      </ul>
    </details>
  {/if}
{/each}
{#if report.sample.length}
  <table>
    <thead>
      <tr>
        <th>{t('line')}</th>{#each HEADINGS[kind] as id (id)}<th>{t(id)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each report.sample as { line, cells, outcome, placement }, row (row)}
        <tr>
          <td class="line">
            {line} <span class={['tag', { unsure: outcome === 'updated' }]}>{t(`outcome-${outcome}`)}</span>
          </td>
          {#each cells as cell, column (column)}<td>{cell}</td>{/each}
          {#if placement}
            <td>
              <div class="row tight">
                <PileFields
                  hideLabels
                  bind:topic={
                    () => placement.topic, (topic) => topic && move(line, cells[0] ?? '', { ...placement, topic })
                  }
                  bind:level={
                    () => placement.level, (level) => level && move(line, cells[0] ?? '', { ...placement, level })
                  }
                />
              </div>
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if report.added + report.updated + report.known > report.sample.length}<p class="soft">
      {t('import-first-rows', { count: report.sample.length })}
    </p>{/if}
{/if}

<style>
  .column {
    width: 11rem;
  }
  .column span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line {
    white-space: nowrap;
  }
  table {
    font-size: 0.92rem;
  }
</style>
