<script lang="ts">
  import Plus from '~icons/plus';
  import Upload from '~icons/upload';
  import { call } from '../api/client';
  import type { ClassChange, ListedLearner } from '../api/types';
  import Correct from '../changes/Correct.svelte';
  import RecentChanges from '../changes/RecentChanges.svelte';
  import AskText from '../components/AskText.svelte';
  import ClassSelect from '../components/ClassSelect.svelte';
  import Name from '../components/Name.svelte';
  import Page from '../components/Page.svelte';
  import { offerClass } from '../imports/drops.svelte';
  import ImportDialog from '../imports/ImportDialog.svelte';
  import { className } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import LearnerDialog from './LearnerDialog.svelte';

  const overview = loaded(() => call('dashboard', { sample: false }));
  let picked = $state<string | null>(null);
  let open = $state<'class' | 'rename' | 'learner' | 'import' | null>(null);
  let editing = $state<ListedLearner | null>(null);
  let joining = $state<[ListedLearner, ListedLearner] | null>(null);

  let asked = $state<{ action: string; change: ClassChange } | null>(null);
  const classes = $derived(overview.value?.classes.classes ?? []);
  const archived = $derived(overview.value?.classes.archived ?? []);
  const current = $derived(
    [...classes, ...archived].find((one) => one.id === picked) ??
      classes.find((one) => one.id === overview.value?.classes.current) ??
      archived[0],
  );
  const isArchived = $derived(archived.some((one) => one.id === current?.id));
  const people = loaded(async () => (current ? call('people', { class: current.id }) : null));

  function close(): void {
    open = null;
    editing = null;
    joining = null;
    asked = null;
    overview.reload();
  }

  const describe = (row: ListedLearner): string => `${row.learner.name} (${className(row.class)})`;

  offerClass(() => current?.name);

  function hasNamesake(name: string): boolean {
    return (people.value?.learners ?? []).some((row) => row.name === name && row.learner.name !== name);
  }
</script>

{#snippet changeButton(action: string, change: ClassChange)}
  <button class="quiet" onclick={() => (asked = { action, change })}>{action}</button>
{/snippet}

<Page title={t('people')}>
  {#snippet tools()}
    <RecentChanges />
    <button onclick={() => (open = 'class')}><Plus />{t('class-add')}</button>
    <button class="primary" onclick={() => (open = 'import')}><Upload />{t('import-learners')}</button>
  {/snippet}

  {#each people.value?.namesakes ?? [] as pair (pair[0].learner.id)}
    <p class="note row">
      <span class="grow">{t('namesakes', { one: describe(pair[0]), other: describe(pair[1]) })}</span>
      <button onclick={() => (joining = pair)}>{t('join')}</button>
    </p>
  {/each}
  {#if current}
    <section class="panel stack">
      <div class="row">
        <ClassSelect {classes} {archived} bind:value={() => current.id, (id) => (picked = id)} />
        <button class="quiet" onclick={() => (open = 'rename')}>{t('class-rename')}</button>
        {@render changeButton(t(isArchived ? 'class-unarchive' : 'class-archive'), { archive: !isArchived })}
        {#if people.value?.learners.length === 0}{@render changeButton(t('class-delete'), 'delete')}{/if}
        <span class="grow"></span>
        <button onclick={() => (open = 'learner')}><Plus />{t('learner-add')}</button>
      </div>
      {#if isArchived}<p class="note">{t('class-is-archived')}</p>{/if}
      <ul class="plain">
        {#each people.value?.learners ?? [] as row (row.learner.id)}
          <li>
            <button onclick={() => (editing = row)}>
              <span class="grow">
                <Name name={row.learner.name} />
                {#if hasNamesake(row.name)}
                  {const { father, register } = $derived(row.particulars)}
                  {#if father}<small>{t('particulars-father', { value: father })}</small>{/if}
                  {#if register}<small>{t('particulars-register', { value: register })}</small>{/if}
                {/if}
              </span>
              {#if row.archived}<span class="tag">{t('archived')}</span>{/if}
            </button>
          </li>
        {:else}
          <li class="soft">{t('class-empty')}</li>
        {/each}
      </ul>
    </section>
  {:else if overview.value}
    <p class="panel">{t('no-learners')}</p>
  {/if}
</Page>

{#if open === 'import'}
  <ImportDialog
    kind="learners"
    name={current?.name}
    onclose={close}
    ondone={(report) => (picked = report.class ?? picked)}
  />
{:else if open === 'class'}
  <AskText
    title={t('class-add')}
    label={t('class-name')}
    onsave={async (name) => (picked = await call('add_class', { name }))}
    onclose={close}
  />
{:else if open === 'rename' && current}
  <AskText
    title={t('class-rename')}
    label={t('class-name')}
    value={current.name}
    onsave={(name) => call('rename_class', { class: current.id, name })}
    onclose={close}
  />
{:else if open === 'learner' && current}
  <AskText
    title={t('learner-add')}
    label={t('full-name')}
    onsave={(name) => call('add_learner', { class: current.id, name })}
    onclose={close}
  />
{/if}
{#if editing}<LearnerDialog row={editing} {classes} {archived} onclose={close} />{/if}
{#if asked && current}
  {const { action, change } = $derived(asked)}
  <Correct
    {action}
    correction={(preview) => call('change_class', { class: current.id, change, preview })}
    onclose={close}
  />
{/if}
{#if joining}
  {const [kept, other] = $derived(joining)}
  <Correct
    action={t('join')}
    correction={(preview) =>
      call('change_learner', { learner: kept.learner.id, change: { absorb: other.learner.id }, preview })}
    onclose={close}
  />
{/if}

<style>
  li small {
    display: block;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 0.5rem;
  }
  li button {
    width: 100%;
    height: 100%;
    border-color: var(--line);
    font-weight: 450;
    text-align: left;
  }
</style>
