<!-- Who came on which day. -->
<script lang="ts">
  import Check from '~icons/check';
  import Minus from '~icons/minus';
  import Pencil from '~icons/pencil';
  import Plus from '~icons/plus';
  import X from '~icons/x';
  import { call } from '../api/client';
  import type { ClassId, Filter, Presence, Register, RegisterChange, RegisterDay } from '../api/types';
  import Name from '../components/Name.svelte';
  import { date, percent } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { answered } from '../lib/loaded.svelte';
  import { tell } from '../lib/shell.svelte';
  import DayDialog from './DayDialog.svelte';
  import { Cursor, inOrder, isDelete } from './grid.svelte';
  import GridTable from './GridTable.svelte';

  /** In the order of their keys, from 1, which is also the order in which a click goes round. */
  const PRESENCES: Presence[] = ['present', 'absent', 'not-expected'];
  const LOOKS = {
    present: { Icon: Check, tint: 'secure' },
    absent: { Icon: X, tint: 'weak' },
    'not-expected': { Icon: Minus, tint: '' },
  };
  const { filter, classId }: { filter: Filter; classId: ClassId } = $props();
  const read = (): Promise<Register> => call('register', { filter });
  const stored = answered(read);
  let register = $derived(stored.value);
  let editing = $state<RegisterDay | 'new' | null>(null);
  const cursor = new Cursor();
  const queue = inOrder(async () => (register = await read()));

  async function change(day: string, change: RegisterChange): Promise<unknown> {
    if (filter.sample) return tell(t('sample-read-only'));
    return queue(() => call('change_register', { class: classId, day, change }), change.type === 'set');
  }

  function set(row: number, column: number, presence: Presence | null): void {
    const learner = register?.rows[row]?.learner.id;
    const day = register?.days[column]?.day;
    if (learner && day) void change(day, { type: 'set', learner, presence });
  }

  function onKey(key: string): boolean {
    const presence = PRESENCES[Number(key) - 1];
    if (!presence && !isDelete(key)) return false;
    set(cursor.row, cursor.column, presence ?? null);
    if (presence) cursor.move(1, 0);
    return true;
  }

  function following(presence: Presence): Presence {
    return PRESENCES[PRESENCES.indexOf(presence) + 1] ?? 'present';
  }
</script>

{#if register}
  {const { days, rows, removed, share, today, warning } = $derived(register)}
  <section class="panel stack">
    <div class="row">
      <h2 class="grow">{share === null ? t('attendance-none') : t('attendance-share', { percent: percent(share) })}</h2>
      <small>{t('day-add-help')}</small>
      <button disabled={filter.sample} onclick={() => (editing = 'new')}><Plus />{t('day-add')}</button>
    </div>
    {#if warning}<p class="note">{warning}</p>{/if}
    {#if days.length}
      <p class="row">
        {#each PRESENCES as presence, place (presence)}
          {const { Icon, tint } = $derived(LOOKS[presence])}
          <span class="tag legend {tint}"><kbd>{place + 1}</kbd><Icon />{t(`presence-${presence}`)}</span>
        {/each}
        <span class="tag legend"><Pencil />{t('presence-corrected')}</span>
        <small class="grow">{t('attendance-keys')}</small>
      </p>
      <GridTable columns={days.length + 1}>
        <thead>
          <tr>
            <th>{t('learner')}</th>
            <th>{t('report-present')}</th>
            {#each days as lesson (lesson.day)}
              <th>
                <Name name={lesson.title} />
                <button class="link" disabled={filter.sample} onclick={() => (editing = lesson)}>
                  {date(lesson.day)}
                </button>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { learner, hasLeft, cells, present, expected }, row (learner.id)}
            <tr>
              <th scope="row">
                <Name name={learner.name} />{#if hasLeft}<small>{t('has-left')}</small>{/if}
              </th>
              <td>{expected ? t('tally', { right: present, answers: expected }) : '–'}</td>
              {#each cells as { presence, isCorrected }, column (column)}
                {const { Icon, tint } = $derived(LOOKS[presence])}
                <td class={tint}>
                  <button
                    aria-label="{learner.name}, {date(days[column]?.day ?? today)}: {t(`presence-${presence}`)}"
                    {...cursor.cell(row, column, onKey)}
                    onclick={() => set(row, column, following(presence))}
                  >
                    <Icon />{#if isCorrected}<small><Pencil /></small>{/if}
                  </button>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </GridTable>
    {/if}
    {#if removed.length}
      <p class="row">
        <small>{t('days-removed')}</small>
        {#each removed as day (day)}
          <button class="link" onclick={() => change(day, { type: 'bring-back' })}>
            {t('day-bring-back', { date: date(day) })}
          </button>
        {/each}
      </p>
    {/if}
  </section>

  {#if editing}
    <DayDialog
      lesson={editing === 'new' ? null : editing}
      {today}
      members={rows.filter((row) => !row.hasLeft).map((row) => row.learner)}
      onchange={change}
      onclose={() => (editing = null)}
    />
  {/if}
{:else if stored.failure}
  <p class="note" role="alert">{stored.failure}</p>
{/if}

<style>
  section {
    gap: 0.5rem;
  }
  td small {
    display: flex;
    font-size: 0.6rem;
  }
  th .link {
    text-align: center;
  }
</style>
