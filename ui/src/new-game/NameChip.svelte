<script lang="ts">
  import X from '~icons/x';
  import Name from '../components/Name.svelte';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus } from '../lib/keys';

  const { name, onremove }: { name: string; onremove: () => unknown } = $props();
</script>

<span class="chip">
  <Name {name} />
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
    min-width: 0;
    max-width: 100%;
  }
  .chip button {
    min-height: 1.8rem;
    padding: 0 0.4rem;
    font-size: 0.8rem;
  }
</style>
