<script lang="ts">
  import Download from '~icons/download';
  import { call, inWindow, pickBackupFolder, save, upload } from '../api/client';
  import type { BackupSource } from '../api/types';
  import Correct from '../changes/Correct.svelte';
  import FileButton from '../components/FileButton.svelte';
  import { date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, tell } from '../lib/shell.svelte';
  import Transfer from './Transfer.svelte';

  const { onchange }: { onchange: () => void } = $props();
  const list = loaded(() => call('backups'));
  let transfer = $state<{ kind: 'restore' | 'merge'; source: BackupSource } | null>(null);
  let isMending = $state(false);

  function fromFile(kind: 'restore' | 'merge'): (file: File) => unknown {
    return (file) => attempt(async () => (transfer = { kind, source: { upload: await upload(file) } }));
  }

  function showChange(): void {
    list.reload();
    onchange();
  }

  async function check(): Promise<void> {
    const { contents, doubles } = await call('check');
    if (doubles) isMending = true;
    else tell(t('check-done', { contents: t('contents', contents) }));
  }
</script>

<div class="stack">
  <section class="panel stack">
    <h2>{t('backups')}</h2>
    <p>{t('backups-help')} <small>{list.value?.folder}</small></p>
    <div class="row">
      <button class="primary" onclick={() => save({ type: 'backup' })}><Download />{t('backup-now')}</button>
      <FileButton label={t('restore-file')} onfile={fromFile('restore')} />
      <button onclick={() => attempt(check)}>{t('check')}</button>
    </div>
    {#if list.value?.secondFolder}
      <p>
        {t('second-folder-is')} <small>{list.value.secondFolder}</small>
        <button class="link" onclick={() => attempt(() => call('forget_second_folder').then(list.reload))}>
          {t('second-folder-stop')}
        </button>
      </p>
    {:else if inWindow}
      <button onclick={() => attempt(() => pickBackupFolder().then(list.reload))}>{t('second-folder')}</button>
    {/if}
    {#if list.value?.backups.length}
      <details>
        <summary>{t('backups-kept', { count: list.value.backups.length })}</summary>
        <ul class="plain ruled">
          {#each list.value.backups as { name, taken, reason, isFromFuture } (name)}
            <li class="row">
              <span class="grow">
                {date(taken, true)} <small>{t(isFromFuture ? 'backup-from-future' : `backup-${reason}`)}</small>
              </span>
              <button onclick={() => (transfer = { kind: 'restore', source: { own: name } })}>{t('restore')}</button>
            </li>
          {/each}
        </ul>
      </details>
    {/if}
  </section>
  <section class="panel stack">
    <h2>{t('other-pcs')}</h2>
    <p>{t('merge-help')}</p>
    <div class="row"><FileButton label={t('merge-file')} onfile={fromFile('merge')} /></div>
  </section>
</div>

{#if transfer}<Transfer {...transfer} onclose={() => (transfer = null)} ondone={showChange} />{/if}
{#if isMending}
  <Correct
    action={t('mend')}
    correction={(preview) => call('mend_doubles', { preview })}
    onclose={() => (isMending = false)}
  />
{/if}
