<script lang="ts">
  import Printer from '~icons/printer';
  import Sheet from '~icons/sheet';
  import { save } from '../api/client';
  import type { Classes, ClassId, Filter, Table } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import { className } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  const TABLES: Table[] = ['answers', 'topics', 'learners', 'tests', 'practical', 'attendance', 'cards', 'games'];
  const { filter, classes, onclose }: { filter: Filter; classes: Classes; onclose: () => void } = $props();
  let codes = $state(false);
  let allClasses = $state(false);
  let isDoubleSided = $state(true);
  let apart = $state(false);
  let earlier = $state<ClassId | null>(null);
  let table = $state<Table>('answers');
  const others = $derived([...classes.archived, ...classes.classes].filter(({ id }) => id !== filter.class));
  const binding = $derived({ apart, single_sided: !isDoubleSided });
  const ofTables = $derived(allClasses ? { ...filter, class: null } : filter);
</script>

<Dialog wide title={t('reports-and-export')} {onclose}>
  <div class="row">
    <p class="soft grow">{t('export-help')}</p>
    <label class="inline"><input type="checkbox" bind:checked={codes} />{t('export-codes')}</label>
  </div>
  <ul class="plain ruled">
    <li class="row tight">
      <button class="primary main" onclick={() => save({ type: 'workbook', filter: ofTables, codes })}>
        <Sheet />{t('workbook')}
      </button>
      <small class="grow">{t('workbook-help')}</small>
      {#if others.length}<label class="inline">
          <input type="checkbox" bind:checked={allClasses} />{t('all-classes')}
        </label>{/if}
    </li>
    <li class="row tight">
      <button class="main" onclick={() => save({ type: 'term-pack', filter, earlier, codes, ...binding })}>
        <Printer />{t('term-pack')}
      </button>
      <small class="grow">{t('term-pack-help')}</small>
      {#if others.length}
        <label>
          <small>{t('term-beside')}</small>
          <select bind:value={earlier}>
            <option value={null}>{t('term-beside-none')}</option>
            {#each others as one (one.id)}<option value={one.id}>{className(one)}</option>{/each}
          </select>
        </label>
      {/if}
    </li>
    <li class="row">
      <button class="main" onclick={() => save({ type: 'class-report', filter, codes })}>
        <Printer />{t('report-class-title')}
      </button>
      <button onclick={() => save({ type: 'all-reports', filter, codes, ...binding })}>
        <Printer />{t('all-reports')}
      </button>
      <button disabled={codes} onclick={() => save({ type: 'revision-sheets', filter, single_sided: !isDoubleSided })}>
        <Printer />{t('sheets')}
      </button>
    </li>
  </ul>
  <details>
    <summary>{t('more-options')}</summary>
    <div class="stack">
      <label class="inline"><input type="checkbox" bind:checked={isDoubleSided} />{t('double-sided')}</label>
      <label class="inline"><input type="checkbox" bind:checked={apart} />{t('apart')}</label>
      <div class="row">
        <label class="inline">
          {t('table')}
          <select bind:value={table}>
            {#each TABLES as one (one)}<option value={one}>{t(`table-${one}`)}</option>{/each}
          </select>
        </label>
        <button onclick={() => save({ type: 'table', table, format: 'csv', codes, filter: ofTables })}>
          {t('table-as-csv')}
        </button>
      </div>
    </div>
  </details>
</Dialog>

<style>
  .ruled > li {
    gap: 0.8rem;
    padding-block: 0.9rem;
  }
  .main {
    flex: none;
    width: 18rem;
  }
  select {
    max-width: 16rem;
  }
</style>
