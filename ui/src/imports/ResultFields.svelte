<!-- What a file of results leaves open. Each field shows only when the file calls for it. -->
<script lang="ts">
  import type { DateOrder, ImportReport, ResultChoices } from '../api/types';
  import PileFields from '../components/PileFields.svelte';
  import TwoChoices from '../components/TwoChoices.svelte';
  import { t } from '../lib/i18n.svelte';

  const DATE_ORDERS: DateOrder[] = ['day-first', 'month-first'];

  interface Props {
    report: ImportReport | undefined;
    /** A date with its month first refuses the whole file. */
    hasMonthFirst: boolean;
    choices: ResultChoices;
    className: string;
  }
  let { report, hasMonthFirst, choices = $bindable(), className = $bindable() }: Props = $props();

  const homework = $derived(report?.homework);
  const asksTopic = $derived(report?.asks.topic || choices.topic !== null);
  const asksOrder = $derived(hasMonthFirst || report?.asks.dateOrder || choices.dateOrder !== 'day-first');
  const hasNewLearners = $derived(homework?.people.some((person) => person.found === 'new'));
</script>

{#if homework?.people.length}
  <TwoChoices
    legend={t('supervised-question')}
    titles={[t('supervised-yes'), t('supervised-no')]}
    help={[t('supervised-yes-help'), t('supervised-no-help')]}
    bind:isFirst={choices.supervised}
  />
{/if}
{#if report?.asks.date || asksOrder || hasNewLearners || asksTopic}
  <div class="row bottom">
    {#if report?.asks.date}
      <label>
        {t('import-date')}
        <input
          type="date"
          value={choices.date}
          onchange={(event) => (choices.date = event.currentTarget.value || null)}
        />
      </label>
    {/if}
    {#if asksOrder}
      <label>
        {t('date-order')}
        <select bind:value={choices.dateOrder}>
          {#each DATE_ORDERS as order (order)}<option value={order}>{t(`date-order-${order}`)}</option>{/each}
        </select>
      </label>
    {/if}
    {#if hasNewLearners}
      <label>
        {t('import-class-of-new')}
        <input
          autocomplete="off"
          placeholder={t('class-unnamed')}
          value={className}
          onchange={(event) => (className = event.currentTarget.value)}
        />
      </label>
    {/if}
    {#if asksTopic}
      <fieldset>
        <legend>{t('import-new-questions')}</legend>
        <div class="row tight">
          <PileFields hideLabels bind:topic={choices.topic} bind:level={choices.level} blank={t('not-chosen')} />
        </div>
      </fieldset>
    {/if}
  </div>
{/if}
