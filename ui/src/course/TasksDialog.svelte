<!-- The centre's hands-on tasks: rewording them, adding its own and putting some away. -->
<script lang="ts">
  import Plus from '~icons/plus';
  import { call } from '../api/client';
  import type { Language, Task, TaskChange, TaskId, TaskText } from '../api/types';
  import { LANGUAGES } from '../cards/draft';
  import { announce } from '../changes/correction';
  import Dialog from '../components/Dialog.svelte';
  import { locale, t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt } from '../lib/shell.svelte';
  import { taskText } from './tasks';

  type Typed = Record<Language, { name: string; watch: string }>;
  const { tasks, onclose }: { tasks: Task[]; onclose: () => void } = $props();
  let draft = $state<{ id?: TaskId; typed: Typed } | null>(null);

  function edit(task?: Task): void {
    const typed = (text?: TaskText): Typed[Language] => ({
      name: text?.name ?? '',
      watch: text?.watch.join('\n') ?? '',
    });
    draft = { id: task?.id, typed: { el: typed(task?.text.el), en: typed(task?.text.en) } };
  }

  async function make(change: TaskChange): Promise<void> {
    const effect = await call('change_task', { change });
    draft = null;
    announce(effect);
  }

  function store(id: TaskId | undefined, typed: Typed): Promise<void> {
    const read = ({ name, watch }: Typed[Language]): TaskText => ({ name, watch: watch.split('\n') });
    const text = { el: read(typed.el), en: read(typed.en) };
    return make(id ? { reword: [id, text] } : { add: text });
  }
</script>

<Dialog wide title={t('tasks')} {onclose}>
  <div class="row">
    <small class="grow">{t('tasks-disclaimer')}</small>
    <button onclick={() => edit()}><Plus />{t('task-add')}</button>
  </div>
  <ul class="plain ruled">
    {#each tasks as task (task.id)}
      {const { name, watch } = $derived(taskText(task))}
      {const toggle = $derived(t(task.retired ? 'task-bring-back' : 'task-retire'))}
      <li class="row tight">
        <p class={['grow', { soft: task.retired }]}><strong>{name}</strong><br /><small>{watch.join(' · ')}</small></p>
        {#if !task.retired}<button aria-label="{t('task-edit')}: {name}" onclick={() => edit(task)}>
            {t('task-edit')}
          </button>{/if}
        <button
          class="quiet"
          aria-label="{toggle}: {name}"
          onclick={() => attempt(() => make({ retire: [task.id, !task.retired] }))}
        >
          {toggle}
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

{#if draft}
  {const { id, typed } = $derived(draft)}
  <Dialog wide title={t(id ? 'task' : 'task-add')} onclose={() => (draft = null)}>
    <form class="stack" onsubmit={submitted(() => attempt(() => store(id, typed)))}>
      <div class="columns">
        {#each LANGUAGES as language (language)}
          <fieldset class="stack">
            <legend>{t(`language-${language}`)}</legend>
            <label>
              {t('task-name')}
              <input
                lang={language}
                autocomplete="off"
                data-first={language === locale.language ? '' : undefined}
                bind:value={typed[language].name}
              />
            </label>
            <label>
              {t('task-watch-help')}<textarea rows="8" lang={language} bind:value={typed[language].watch}></textarea>
            </label>
          </fieldset>
        {/each}
      </div>
      <div class="row tight">
        <small class="grow">{t('task-help')}</small>
        <button class="primary">{t('save')}</button>
      </div>
    </form>
  </Dialog>
{/if}
