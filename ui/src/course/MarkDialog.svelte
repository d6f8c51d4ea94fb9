<!-- One learner at one task: a new mark with its note, and the earlier ones. -->
<script lang="ts">
  import type { Grade, Mark, TaskText } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import { date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { once, submitted } from '../lib/keys';
  import GradeIcon, { GRADE_TINTS, GRADES } from './GradeIcon.svelte';

  interface Props {
    name: string;
    task: TaskText;
    /** The latest first. */
    marks: Mark[];
    isReadOnly: boolean;
    /** Resolves to nothing if it failed. */
    ongive: (grade: Grade, note: string) => Promise<unknown>;
    onwithdraw: (mark: Mark) => void;
    onclose: () => void;
  }
  const { name, task, marks, isReadOnly, ongive, onwithdraw, onclose }: Props = $props();
  let grade = $derived(marks[0]?.grade);
  let note = $state('');

  async function store(): Promise<void> {
    if (grade && (await ongive(grade, note))) onclose();
  }
</script>

<Dialog title="{name} · {task.name}" {onclose}>
  <ul>
    {#each task.watch as line, place (place)}<li>{line}</li>{/each}
  </ul>
  {#if !isReadOnly}
    <form class="stack" onsubmit={submitted(store)}>
      <div class="row" role="radiogroup" aria-label={t('mark-latest')}>
        {#each GRADES as one, place (one)}
          <label class="inline grow">
            <input
              type="radio"
              name="grade"
              required
              value={one}
              data-first={!marks.length && !place ? '' : undefined}
              bind:group={grade}
            />
            {t(`grade-${one}`)}
          </label>
        {/each}
      </div>
      <div class="row tight bottom">
        <label class="grow">
          {t('mark-note')}<input data-first autocomplete="off" maxlength="200" bind:value={note} />
        </label>
        <button class="primary">{t('save')}</button>
      </div>
    </form>
  {/if}
  {#if marks.length}
    <h3>{t('marks-so-far')}</h3>
    <ul class="plain ruled">
      {#each marks as mark (mark.id)}
        <li class="row tight">
          <span class="tag {GRADE_TINTS[mark.grade]}"><GradeIcon grade={mark.grade} />{t(`grade-${mark.grade}`)}</span>
          <span class="grow">{[date(mark.day), mark.assessor, mark.note].filter(Boolean).join(' · ')}</span>
          {#if !isReadOnly}<button class="quiet" onclick={once(() => onwithdraw(mark))}>
              {t('mark-withdraw')}
            </button>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  .tag {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
