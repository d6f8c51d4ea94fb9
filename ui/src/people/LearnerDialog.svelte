<script lang="ts">
  import { untrack } from 'svelte';
  import { call, save } from '../api/client';
  import type { ClassRef, Effect, LearnerChange, ListedLearner } from '../api/types';
  import Correct from '../changes/Correct.svelte';
  import { announce } from '../changes/correction';
  import ClassSelect from '../components/ClassSelect.svelte';
  import Dialog from '../components/Dialog.svelte';
  import NameField from '../components/NameField.svelte';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt } from '../lib/shell.svelte';
  import EraseDialog from './EraseDialog.svelte';

  interface Props {
    row: ListedLearner;
    classes: ClassRef[];
    archived: ClassRef[];
    onclose: () => void;
  }
  const { row, classes, archived, onclose }: Props = $props();
  const learner = $derived(row.learner.id);
  const draft = $state(
    untrack(() => ({ name: row.name, classId: row.class.id as string | null, archived: row.archived })),
  );
  /** A change that is shown before it is made. */
  let asked = $state<{ action: string; change: LearnerChange } | null>(null);
  let isErasing = $state(false);

  // Only what changed, so that a merge does not take an untouched field for a newer edit.
  async function storeFields(): Promise<Effect | undefined> {
    const changes: LearnerChange[] = [];
    if (draft.name !== row.name) changes.push({ rename: draft.name });
    if (draft.archived !== row.archived) changes.push({ archive: draft.archived });
    let latest;
    for (const change of changes) latest = await call('change_learner', { learner, change, preview: false });
    return latest;
  }

  async function store(): Promise<void> {
    if (draft.classId && draft.classId !== row.class.id) {
      asked = { action: t('move-class'), change: { move: draft.classId } };
      return;
    }
    const effect = await storeFields();
    onclose();
    if (effect) announce(effect);
  }

  async function make(change: LearnerChange, preview: boolean): Promise<Effect> {
    if (!preview) await storeFields();
    return call('change_learner', { learner, change, preview });
  }
</script>

{#if isErasing}
  <EraseDialog learner={row.learner} {onclose} />
{:else}
  <Dialog title={row.learner.name} {onclose}>
    <form class="stack" onsubmit={submitted(() => attempt(store))}>
      <label>{t('full-name')}<input data-first autocomplete="off" bind:value={draft.name} /></label>
      <ClassSelect {classes} {archived} bind:value={draft.classId} />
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
        onpick={({ who }) => 'known' in who && (asked = { action: t('join'), change: { absorb: who.known } })}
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

{#if asked}
  {const { action, change } = $derived(asked)}
  <Correct {action} correction={(preview) => make(change, preview)} onclose={() => (asked = null)} ondone={onclose} />
{/if}
