<!-- A button, and the list that it opens. -->
<script lang="ts">
  import History from '~icons/history';
  import { call } from '../api/client';
  import Dialog from '../components/Dialog.svelte';
  import { date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { shell } from '../lib/shell.svelte';

  let isOpen = $state(false);
  const changes = loaded(async () => (isOpen ? call('recent_changes') : null));
</script>

<button class="quiet" onclick={() => (isOpen = true)}><History />{t('changes')}</button>

{#if isOpen && changes.value}
  <Dialog wide title={t('changes')} onclose={() => (isOpen = false)}>
    <p class="soft">{t(changes.value.length ? 'changes-help' : 'changes-none')}</p>
    <ul class="plain ruled">
      {#each changes.value as { id, at, text, undone } (id)}
        <li class="row tight">
          <small>{date(at, true)}</small>
          <span class={['grow', { undone }]}>{text}</span>
          {#if undone}
            <span class="tag">{t('undone')}</span>
          {:else}
            <button aria-label={t('undoing', { change: text })} onclick={() => (shell.undoing = id)}>
              {t('undo-change')}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  li {
    min-height: 3.4rem;
  }
  small {
    flex: none;
    width: 11rem;
  }
  .undone {
    color: var(--soft);
    text-decoration: line-through;
  }
</style>
