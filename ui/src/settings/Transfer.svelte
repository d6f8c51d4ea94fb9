<!-- Restoring or merging a backup: it is checked and described first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../api/client';
  import type { BackupSource } from '../api/types';
  import Confirm from '../components/Confirm.svelte';
  import { someNames } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { attempt, tell } from '../lib/shell.svelte';

  const MOST_NAMESAKES = 12;

  interface Props {
    kind: 'restore' | 'merge';
    source: BackupSource;
    onclose: () => void;
    ondone: () => void;
  }
  const { kind, source, onclose, ondone }: Props = $props();
  const run = $derived(kind === 'restore' ? restore : merge);
  let lines = $state<string[]>();

  async function restore(keep: boolean): Promise<string[]> {
    const { holds, now } = await call('restore_from', { source, keep });
    const contents = t('contents', holds);
    if (keep) return [t('restore-done', { contents })];
    const said = [t('restore-holds', { contents })];
    if (now) said.push(t('restore-now', { contents: t('contents', now) }));
    said.push(t('restore-warning'));
    return said;
  }

  async function merge(keep: boolean): Promise<string[]> {
    const { added, erased, namesakes, warnings } = await call('merge_from', { source, keep });
    const said = [t(keep ? 'merge-done' : 'merge-adds', { contents: t('contents', added) })];
    if (!keep) said.push(t('merge-edits'));
    if (erased.length) said.push(t('merge-erased', { names: erased.join(', ') }));
    if (namesakes.length) said.push(t('merge-namesakes', { names: someNames(namesakes, MOST_NAMESAKES) }));
    return [...said, ...warnings];
  }

  async function confirm(): Promise<void> {
    const done = await run(true);
    ondone();
    onclose();
    tell(done.join(' '));
  }

  onMount(async () => {
    lines = await attempt(() => run(false));
    if (!lines) onclose();
  });
</script>

{#if lines}
  <Confirm title={t(kind)} action={t(kind)} onconfirm={() => attempt(confirm)} {onclose}>
    {#each lines as line (line)}<p>{line}</p>{/each}
  </Confirm>
{/if}
