<script lang="ts">
  import X from '~icons/x';
  import { type Snippet, untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { shell } from '../lib/shell.svelte';
  import Message from './Message.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    untrack(() => shell.dialogs.push(id));
    shell.message = null;
    return () => {
      shell.dialogs = shell.dialogs.filter((other) => other !== id);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {onclose} {@attach open}>
  <div class="stack">
    <div class="row tight">
      <h2 {id} class="grow">{title}</h2>
      <button class="quiet icon for-instructor" aria-label={t('close')} onclick={onclose}><X /></button>
    </div>
    {@render children()}
  </div>
  {#if shell.dialogs.at(-1) === id}<Message />{/if}
</dialog>

<style>
  dialog {
    width: 34rem;
    max-width: 95vw;
    max-height: 94vh;
    padding: 1rem 1.4rem 1.4rem;
    border: 0;
    border-radius: 1rem;
    color: var(--ink);
    font-size: 1rem;
    box-shadow: 0 1rem 3rem #0006;
  }
  .wide {
    width: 64rem;
  }
  dialog::backdrop {
    background: #0e1a2299;
  }
  h2 {
    font-size: 1.3rem;
  }
</style>
