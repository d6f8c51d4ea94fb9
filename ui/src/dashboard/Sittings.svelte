<script lang="ts">
  import { call } from '../api/client';
  import type { SittingView, SittingChange } from '../api/types';
  import Confirm from '../components/Confirm.svelte';
  import Dialog from '../components/Dialog.svelte';
  import NameField from '../components/NameField.svelte';
  import { date, tally } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { attempt, tell } from '../lib/shell.svelte';

  const {
    learner,
    classId,
    sittings,
    onchange,
  }: { learner: string; classId: string; sittings: SittingView[]; onchange: () => void } = $props();
  let open = $state<{ sitting: SittingView; voids: boolean } | null>(null);

  function describe(sitting: SittingView): string {
    const kind = t(sitting.kind === 'turn' ? 'game' : `mode-${sitting.kind}`);
    return `${date(sitting.day)} · ${kind} · ${tally(sitting.tally)}`;
  }

  async function apply(sitting: SittingView, change: SittingChange): Promise<void> {
    await call('change_sitting', { learner, sitting: sitting.name, change });
    open = null;
    tell(t('saved'));
    onchange();
  }
</script>

<details class="panel">
  <summary>{t('sittings-title')}</summary>
  <ul class="plain ruled">
    {#each sittings as sitting (sitting.name)}
      <li class="row">
        <span class="grow">{describe(sitting)}</span>
        <button onclick={() => (open = { sitting, voids: false })}>{t('sitting-reassign')}</button>
        <button class="danger" onclick={() => (open = { sitting, voids: true })}>{t('sitting-void')}</button>
      </li>
    {/each}
  </ul>
</details>

{#if open}
  {const { sitting } = $derived(open)}
  {#if open.voids}
    <Confirm
      title={describe(sitting)}
      action={t('sitting-void')}
      onconfirm={() => attempt(() => apply(sitting, 'void'))}
      onclose={() => (open = null)}
    >
      <p>{t('sitting-void-warning')}</p>
    </Confirm>
  {:else}
    <Dialog title={describe(sitting)} onclose={() => (open = null)}>
      <NameField
        knownOnly
        label={t('sitting-whose')}
        {classId}
        onpick={({ who }) => 'known' in who && attempt(() => apply(sitting, { reassign: who.known }))}
      />
    </Dialog>
  {/if}
{/if}
