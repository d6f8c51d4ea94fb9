<!-- The likely causes, one at a time, and paper as the way out. -->
<script lang="ts">
  import Printer from '~icons/printer';
  import { call } from '../api/client';
  import type { Reach } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';

  type Cause = 'same-network' | 'address' | 'firewall' | 'hotspot' | 'slips';

  interface Props {
    reach: Reach | null;
    /** Opens it unasked. */
    isStuck: boolean;
    onpaper: () => unknown;
  }
  const { reach, isStuck, onpaper }: Props = $props();
  const otherHosts = $derived(reach?.otherHosts ?? []);
  const causes: Cause[] = $derived.by(() => {
    if (!reach) return ['hotspot', 'slips'];
    if (otherHosts.length) return ['same-network', 'address', 'firewall', 'hotspot', 'slips'];
    return ['same-network', 'firewall', 'hotspot', 'slips'];
  });
  /** Kept by name, because the list changes as the PC joins a network. */
  let reached = $state<Cause>();
  const place = $derived(reached && causes.includes(reached) ? causes.indexOf(reached) : 0);
  const cause = $derived(causes[place] ?? 'slips');
  let isOpen = $derived(isStuck);
</script>

<details class={{ note: isOpen }} bind:open={isOpen}>
  <summary>{t(isStuck ? 'trouble-no-phone' : 'trouble')}</summary>
  <div class="stack">
    <p aria-live="polite">
      <strong>{t('trouble-step', { number: place + 1, of: causes.length })}</strong>
      {t(`trouble-${cause}`, { port: reach ? new URL(reach.address).port : '' })}
    </p>
    {#if otherHosts.length && (cause === 'address' || cause === 'hotspot')}
      <div class="row">
        {#each otherHosts as host (host)}
          <button onclick={() => attempt(() => call('choose_phone_host', { host }))}>
            {t('try-address', { host })}
          </button>
        {/each}
      </div>
    {/if}
    <div class="row">
      {#if cause === 'slips'}
        <button onclick={() => (reached = undefined)}>{t('trouble-again')}</button>
      {:else}
        <button onclick={() => (reached = causes[place + 1])}>{t('trouble-next')}</button>
      {/if}
      <button class={{ quiet: cause !== 'slips' }} onclick={onpaper}><Printer />{t('trouble-paper')}</button>
    </div>
  </div>
</details>
