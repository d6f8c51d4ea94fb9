<!-- Who and what another tool's results were matched to. Each match can be corrected. -->
<script lang="ts">
  import type { HomeworkReport, Placement, QuestionMatch, ResultChoices } from '../api/types';
  import PileFields from '../components/PileFields.svelte';
  import { deckName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  const ROWS_SHOWN = 100;
  const AS_FOUND = 'as-found';
  const LEFT_OUT = 'left-out';
  let { homework, choices = $bindable() }: { homework: HomeworkReport; choices: ResultChoices } = $props();

  function chosenFor(person: number): string {
    const chosen = choices.people.find(([place]) => place === person);
    return chosen ? (chosen[1] ?? LEFT_OUT) : AS_FOUND;
  }

  function choose(person: number, value: string): void {
    const others = choices.people.filter(([place]) => place !== person);
    choices.people = value === AS_FOUND ? others : [...others, [person, value === LEFT_OUT ? null : value]];
  }

  function place(question: QuestionMatch, change: Partial<Placement>): void {
    const { topic, level = choices.level ?? 'A' } = { ...question.placement, ...change };
    const others = choices.placements.filter(([at]) => at !== question.place);
    choices.placements = topic ? [...others, [question.place, { topic, level }]] : others;
  }

  function markedBy({ byKey, byFile }: QuestionMatch): string {
    if (byKey) return t(byFile ? 'marked-by-both' : 'marked-by-key');
    return t(byFile ? 'marked-by-file' : 'found-left-out');
  }
</script>

{#if homework.people.length}
  <table>
    <thead>
      <tr>
        <th>{t('matched-people', { count: homework.people.length })}</th>
        <th>{t('learner')}</th>
        <th>{t('right-answers')}</th>
      </tr>
    </thead>
    <tbody>
      {#each homework.people.slice(0, ROWS_SHOWN) as { name, found, learner, answers, right }, person (person)}
        <tr>
          <td>{name} <span class={['tag', { unsure: found === 'new' }]}>{t(`found-${found}`)}</span></td>
          <td>
            {#if found !== 'stored'}
              <select
                aria-label={t('who-is', { name })}
                bind:value={() => chosenFor(person), (value) => choose(person, value)}
              >
                <option value={AS_FOUND}>
                  {(chosenFor(person) === AS_FOUND && learner) ||
                    t(chosenFor(person) === AS_FOUND ? 'not-chosen' : 'as-in-file')}
                </option>
                <option value={LEFT_OUT}>{t('leave-out')}</option>
                {#each homework.learners as one (one.id)}<option value={one.id}>{one.name}</option>{/each}
              </select>
            {/if}
          </td>
          <td class="whole">{answers ? t('right-of-answers', { right, answers }) : ''}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if homework.questions.length}
  <table>
    <thead>
      <tr>
        <th>{t('matched-questions', { count: homework.questions.length })}</th>
        <th>{t('pile')}</th>
        <th>{t('marked-by')}</th>
      </tr>
    </thead>
    <tbody>
      {#each homework.questions.slice(0, ROWS_SHOWN) as question (question.place)}
        {const { wording, deck, placement, takesTopic } = $derived(question)}
        <tr>
          <td>{wording} <span class={['tag', { unsure: !deck }]}>{deck ? deckName(deck) : t('in-no-deck')}</span></td>
          <td>
            {#if takesTopic}
              <div class="row tight">
                <PileFields
                  hideLabels
                  blank={t('not-chosen')}
                  bind:topic={() => placement?.topic ?? null, (topic) => place(question, { topic: topic ?? undefined })}
                  bind:level={() => placement?.level ?? null, (level) => level && place(question, { level })}
                />
              </div>
            {:else if placement}
              {t(`topic-${placement.topic}`)} · {t('series-explained', { level: placement.level })}
            {/if}
          </td>
          <td>{markedBy(question)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if Math.max(homework.people.length, homework.questions.length) > ROWS_SHOWN}
  <p class="soft">{t('import-first-rows', { count: ROWS_SHOWN })}</p>
{/if}

<style>
  table {
    font-size: 0.92rem;
  }
  select {
    width: 22rem;
    max-width: 100%;
  }
  .whole {
    white-space: nowrap;
  }
</style>
