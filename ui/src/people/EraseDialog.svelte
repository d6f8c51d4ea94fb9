<script lang="ts">
  import { call } from '../api/client';
  import type { Erased, LearnerRef } from '../api/types';
  import Confirm from '../components/Confirm.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';

  const { learner, onclose }: { learner: LearnerRef; onclose: () => void } = $props();
  let backups = $state(true);
  let erased = $state<Erased>();
</script>

{#if erased}
  <Dialog title={t('erase-done')} {onclose}>
    {#if erased.remaining.length}
      <p>{t('erase-remaining')}</p>
      <ul>
        {#each erased.remaining as file (file)}<li><small>{file}</small></li>{/each}
      </ul>
    {/if}
    <p>{t('erase-out-of-reach')}</p>
    <div class="row end"><button class="primary" data-first onclick={onclose}>{t('done')}</button></div>
  </Dialog>
{:else}
  <Confirm
    title={t('erase')}
    action={t('erase')}
    {onclose}
    onconfirm={async () => (erased = await attempt(() => call('erase', { learner: learner.id, backups })))}
  >
    <p>{t('erase-question', { name: learner.name })}</p>
    <label class="inline"><input type="checkbox" bind:checked={backups} />{t('erase-backups')}</label>
  </Confirm>
{/if}
