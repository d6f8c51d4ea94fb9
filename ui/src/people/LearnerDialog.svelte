<script lang="ts">
  import { untrack } from 'svelte';
  import { call, save } from '../api/client';
  import type { ClassRef, LearnerChange, ListedLearner, LearnerRef } from '../api/types';
  import ClassSelect from '../components/ClassSelect.svelte';
  import Confirm from '../components/Confirm.svelte';
  import Dialog from '../components/Dialog.svelte';
  import NameField from '../components/NameField.svelte';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt } from '../lib/shell.svelte';
  import EraseDialog from './EraseDialog.svelte';

  const { row, classes, onclose }: { row: ListedLearner; classes: ClassRef[]; onclose: () => void } = $props();
  const learner = $derived(row.learner.id);
  const draft = $state(
    untrack(() => ({ name: row.name, classId: row.class.id as string | null, archived: row.archived })),
  );
  let other = $state<LearnerRef | null>(null);
  let isErasing = $state(false);

  async function apply(changes: LearnerChange[]): Promise<void> {
    for (const change of changes) await call('change_learner', { learner, change });
    onclose();
  }

  // Only what changed, so that a merge does not take an untouched field for a newer edit.
  function changes(): LearnerChange[] {
    const changed: LearnerChange[] = [];
    if (draft.name !== row.name) changed.push({ rename: draft.name });
    if (draft.classId && draft.classId !== row.class.id) changed.push({ move: draft.classId });
    if (draft.archived !== row.archived) changed.push({ archive: draft.archived });
    return changed;
  }
</script>

{#if isErasing}
  <EraseDialog learner={row.learner} {onclose} />
{:else}
  <Dialog title={row.learner.name} {onclose}>
    <form class="stack" onsubmit={submitted(() => attempt(() => apply(changes())))}>
      <label>{t('full-name')}<input data-first autocomplete="off" bind:value={draft.name} /></label>
      <ClassSelect {classes} bind:value={draft.classId} />
      <label class="inline"><input type="checkbox" bind:checked={draft.archived} />{t('archive-help')}</label>
      <div class="row end"><button class="primary">{t('save')}</button></div>
    </form>
    <details>
      <summary>{t('join-title')}</summary>
      <NameField
        knownOnly
        label={t('join-other')}
        classId={row.class.id}
        taken={[{ who: { known: learner }, name: row.name }]}
        onpick={({ who, name }) => 'known' in who && (other = { id: who.known, name })}
      />
    </details>
    <details>
      <summary>{t('privacy')}</summary>
      <div class="row">
        <button onclick={() => save({ type: 'personal-data', learner })}>{t('personal-data')}</button>
        <button class="danger" onclick={() => (isErasing = true)}>{t('erase')}</button>
      </div>
    </details>
  </Dialog>
{/if}

{#if other}
  {const absorb = $derived(other.id)}
  <Confirm
    title={t('join')}
    action={t('join')}
    onconfirm={() => attempt(() => apply([{ absorb }]))}
    onclose={() => (other = null)}
  >
    <p>{t('join-warning', { kept: row.learner.name, other: other.name })}</p>
  </Confirm>
{/if}
