<!-- The grid of learners and hands-on tasks. -->
<script lang="ts" module>
  /** Outlasts a look at another page, but a date holds only `on` the day that it was typed. */
  const typed = $state<{ day?: string; on?: string; assessor?: string }>({});
</script>

<script lang="ts">
  import ListChecks from '~icons/list-checks';
  import MessageSquare from '~icons/message-square';
  import Printer from '~icons/printer';
  import { call, save } from '../api/client';
  import type { ClassId, Filter, Grade, Grid, LearnerId, Mark, TaskId } from '../api/types';
  import Name from '../components/Name.svelte';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { tell } from '../lib/shell.svelte';
  import GradeIcon, { GRADE_TINTS, GRADES } from './GradeIcon.svelte';
  import { Cursor, inOrder, isDelete } from './grid.svelte';
  import GridTable from './GridTable.svelte';
  import MarkDialog from './MarkDialog.svelte';
  import { taskText } from './tasks';
  import TasksDialog from './TasksDialog.svelte';

  const { filter, classId }: { filter: Filter; classId: ClassId } = $props();
  const read = (): Promise<Grid> => call('hands_on', { class: classId, sample: filter.sample });
  const stored = loaded(read);
  let grid = $derived(stored.value);
  let open = $state<'mark' | 'tasks' | null>(null);
  const cursor = new Cursor();
  const day = $derived((typed.on === grid?.today ? typed.day : grid?.today) ?? '');
  const assessor = $derived(typed.assessor ?? grid?.assessor ?? '');
  const task = $derived(grid?.tasks[cursor.column]);
  const row = $derived(grid?.rows[cursor.row]);
  const change = inOrder(async () => (grid = await read()));

  /** The latest first. */
  function marksOf(learner: LearnerId, task: TaskId): Mark[] {
    const cells = grid?.rows.find((row) => row.learner.id === learner)?.cells ?? [];
    return cells.flat().filter((mark) => mark.task === task);
  }

  async function give(grade: Grade, note: string): Promise<unknown> {
    if (!row || !task) return;
    if (!/^\d{4}-/.test(day)) return tell(t('error-bad-day'), true);
    const fields = { learner: row.learner.id, mark: { task: task.id, grade, day, assessor, note } };
    return change(() => call('give_mark', fields), true);
  }

  function withdraw(mark: () => Mark | undefined): void {
    void change(() => {
      const found = mark();
      if (!found) tell(t('mark-none-that-day'));
      return found && call('withdraw_mark', { mark: found.id });
    }, false);
  }

  function onKey(key: string): boolean {
    const grade = GRADES[Number(key) - 1];
    if (!row || !task || !(grade || isDelete(key))) return false;
    const learner = row.learner.id;
    const taskId = task.id;
    if (filter.sample) {
      tell(t('sample-read-only'));
    } else if (grade) {
      void give(grade, '');
      cursor.move(1, 0);
    } else {
      withdraw(() => marksOf(learner, taskId).find((mark) => mark.day === day));
    }
    return true;
  }
</script>

{#if grid}
  <section class="panel stack">
    <div class="row">
      <label class="inline">
        {t('report-sign-date')}<input
          type="date"
          max={grid.today}
          bind:value={() => day, (day) => Object.assign(typed, { day: day ?? '', on: grid?.today })}
        />
      </label>
      <label class="inline">
        {t('assessor')}<input
          autocomplete="off"
          maxlength="100"
          bind:value={() => assessor, (name) => (typed.assessor = name)}
        />
      </label>
      <span class="grow"></span>
      <button class="quiet" disabled={filter.sample} onclick={() => (open = 'tasks')}>
        <ListChecks />{t('tasks')}
      </button>
      <button onclick={() => save({ type: 'blank-grid', filter: { ...filter, from: null, to: null } })}>
        <Printer />{t('grid-print')}
      </button>
    </div>
    <p class="row">
      {#each GRADES as grade, place (grade)}
        <span class="tag legend {GRADE_TINTS[grade]}">
          <kbd>{place + 1}</kbd><GradeIcon {grade} />{t(`grade-${grade}`)}
        </span>
      {/each}
      <small class="grow">{t('marks-keys')}</small>
    </p>
    {#if grid.rows.length}
      {#if task}<p class="watch"><strong>{taskText(task).name}:</strong> {taskText(task).watch.join(' · ')}</p>{/if}
      <GridTable columns={grid.tasks.length}>
        <thead>
          <tr>
            <th>{t('learner')}</th>
            {#each grid.tasks as one (one.id)}<th class={{ current: one.id === task?.id }}>
                <Name name={taskText(one).name} />
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each grid.rows as { learner, cells }, rowPlace (learner.id)}
            <tr>
              <th scope="row"><Name name={learner.name} /></th>
              {#each grid.tasks as one, column (one.id)}
                {const mark = $derived(cells[column]?.[0])}
                <td class={mark && GRADE_TINTS[mark.grade]}>
                  <button
                    aria-label="{learner.name}, {taskText(one).name}: {t(`grade-${mark?.grade ?? 'none'}`)}"
                    title={mark?.note}
                    {...cursor.cell(rowPlace, column, onKey)}
                    onclick={() => {
                      Object.assign(cursor, { row: rowPlace, column });
                      open = 'mark';
                    }}
                  >
                    {#if mark}<GradeIcon grade={mark.grade} />{/if}
                    {#if mark?.note}<small><MessageSquare /></small>{/if}
                  </button>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </GridTable>
    {:else}
      <p>{t('class-empty')}</p>
    {/if}
  </section>

  {#if open === 'mark' && row && task}
    <MarkDialog
      name={row.learner.name}
      task={taskText(task)}
      marks={marksOf(row.learner.id, task.id)}
      isReadOnly={filter.sample}
      ongive={give}
      onwithdraw={(mark) => withdraw(() => mark)}
      onclose={() => (open = null)}
    />
  {:else if open === 'tasks'}
    <TasksDialog tasks={[...grid.tasks, ...grid.retired]} onclose={() => (open = null)} />
  {/if}
{/if}

<style>
  section {
    gap: 0.5rem;
  }
  .current {
    color: var(--brand);
    text-decoration: underline;
  }
  td small {
    display: flex;
    font-size: 0.65rem;
  }
  .watch {
    min-height: 2.7em;
    font-size: 0.875rem;
  }
</style>
