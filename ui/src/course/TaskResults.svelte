<!-- A learner's latest mark at each hands-on task. -->
<script lang="ts">
  import type { TaskResult } from '../api/types';
  import { date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { GRADE_TINTS } from './GradeIcon.svelte';

  const HEADINGS = ['task', 'mark-latest', 'report-sign-date', 'assessor', 'mark-note'] as const;
  const { results }: { results: TaskResult[] } = $props();
</script>

<section class="panel stack">
  <h2>{t('hands-on')}</h2>
  <table>
    <thead>
      <tr>
        {#each HEADINGS as id (id)}<th>{t(id)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each results as { task, grade, day, assessor, note }, place (place)}
        <tr>
          <th scope="row">{task}</th>
          <td><span class="tag {GRADE_TINTS[grade]}">{t(`grade-${grade}`)}</span></td>
          <td>{date(day)}</td>
          <td>{assessor}</td>
          <td>{note}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>
