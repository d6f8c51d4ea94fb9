<!-- The instructor's one page after a lesson. -->
<script lang="ts">
  import Keyboard from '~icons/keyboard';
  import Printer from '~icons/printer';
  import { call, save } from '../api/client';
  import type { Filter, GameId } from '../api/types';
  import Page from '../components/Page.svelte';
  import { className } from '../lib/format';
  import { filterOf } from '../lib/filter';
  import { t } from '../lib/i18n.svelte';
  import { answered } from '../lib/loaded.svelte';
  import { go } from '../lib/shell.svelte';
  import NextSteps from '../teach/NextSteps.svelte';
  import HideNames from './HideNames.svelte';
  import NeedsTable from './NeedsTable.svelte';

  const { game }: { game: GameId } = $props();
  const page = answered(() => call('lesson_end', { game }));
</script>

<Page title={page.value ? `${t('lesson-end')} · ${className(page.value.class)}` : t('lesson-end')}>
  {#if page.value}
    {const { advice, needs, slipsWaiting } = $derived(page.value)}
    {const filter: Filter = $derived(filterOf(page.value.class.id))}
    {#if slipsWaiting}
      <p class="note row">
        <span class="grow">{t('lesson-end-slips', { count: slipsWaiting })}</span>
        <button
          class="primary"
          onclick={() => go({ name: 'keying', paper: { slips: game }, back: { name: 'lesson-end', game } })}
        >
          <Keyboard />{t('key-in-slips')}
        </button>
      </p>
    {/if}
    <section class="panel stack">
      <p class="lead">{advice ?? t('summary-none')}</p>
      <div class="row">
        <button
          class={{ primary: !slipsWaiting }}
          onclick={() => save({ type: 'all-reports', filter, codes: false, apart: false, single_sided: false })}
        >
          <Printer />{t('lesson-end-print')}
        </button>
        <NextSteps {filter} isMain={false} />
        <button onclick={() => go({ name: 'dashboard', filter })}>{t('dashboard')}</button>
        <small>{t('lesson-end-basis')}</small>
      </div>
    </section>
    <NeedsTable {needs}>{#snippet tools()}<HideNames />{/snippet}</NeedsTable>
  {:else if page.failure}
    <p class="note" role="alert">{page.failure}</p>
  {/if}
</Page>
