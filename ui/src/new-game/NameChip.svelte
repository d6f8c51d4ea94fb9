<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus } from '../lib/keys';

  const { name, onremove }: { name: string; onremove: () => unknown } = $props();
</script>

<span class="chip">
  {name}
  <button class="quiet" aria-label={t('remove-name', { name })} onmousedown={keepFocus} onclick={onremove}>
    <X />
  </button>
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    padding-left: 0.6rem;
    border-radius: 1rem;
    background: var(--paper);
    overflow-wrap: anywhere;
  }
  .chip button {
    min-height: 1.8rem;
    padding: 0 0.4rem;
    font-size: 0.8rem;
  }
</style>
