<!-- The latest message, and a sign of work that takes a while. -->
<script lang="ts">
  import X from '~icons/x';
  import { call } from '../api/client';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus } from '../lib/keys';
  import { shell } from '../lib/shell.svelte';

  let rows = $state<number | null>(null);
  const isWorking = $derived(shell.working > 0 && !shell.pinPrompt);

  $effect(() => {
    if (!isWorking) return;
    let isCurrent = true;
    const ticking = setInterval(async () => {
      const done = await call('rows_done').catch(() => 0);
      if (isCurrent) rows = done;
    }, 500);
    return () => {
      clearInterval(ticking);
      isCurrent = false;
      rows = null;
    };
  });

  $effect(() => {
    if (!shell.message || shell.message.isError) return;
    const fading = setTimeout(() => (shell.message = null), 8000);
    return () => clearTimeout(fading);
  });
</script>

<div class="messages for-instructor" role="status">
  {#if rows !== null}
    <p><progress aria-label={t('working')}></progress>{rows ? t('working-rows', { rows }) : t('working')}</p>
  {:else if shell.message}
    <p class={{ error: shell.message.isError }} role={shell.message.isError ? 'alert' : undefined}>
      <span class="grow">{shell.message.text}</span>
      {#if shell.message.change}
        {const change = $derived(shell.message.change)}
        <button class="undo" onmousedown={keepFocus} onclick={() => (shell.undoing = change)}>
          {t('undo-change')}
        </button>
      {/if}
      <button
        class="quiet icon"
        aria-label={t('dismiss')}
        onmousedown={keepFocus}
        onclick={() => (shell.message = null)}
      >
        <X />
      </button>
    </p>
  {/if}
</div>

<style>
  .messages {
    position: fixed;
    z-index: 10;
    bottom: 1rem;
    left: 50%;
    width: max-content;
    max-width: min(46rem, 92vw);
    transform: translateX(-50%);
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    min-height: 3rem;
    padding: 0.4rem 0.6rem 0.4rem 1.1rem;
    border-radius: var(--radius);
    background: var(--ink);
    color: #fff;
    box-shadow: 0 0.3rem 1.2rem #0005;
  }
  .grow {
    white-space: pre-line;
  }
  .undo {
    color: var(--ink);
  }
  .error {
    background: var(--bad);
  }
</style>
