<!-- What can be done about the advice. -->
<script lang="ts">
  import GraduationCap from '~icons/graduation-cap';
  import NotebookPen from '~icons/notebook-pen';
  import { save } from '../api/client';
  import type { Filter } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import TeachDialog from './TeachDialog.svelte';

  const { filter, isMain = true }: { filter: Filter; isMain?: boolean } = $props();
  let isOpen = $state(false);
</script>

<button class={{ primary: isMain }} onclick={() => (isOpen = true)}><GraduationCap />{t('teach-now')}</button>
<button
  class={{ quiet: isMain }}
  title={t('sheets-help')}
  onclick={() => save({ type: 'revision-sheets', filter, single_sided: false })}
>
  <NotebookPen />{t('sheets')}
</button>

{#if isOpen}<TeachDialog {filter} onclose={() => (isOpen = false)} />{/if}
