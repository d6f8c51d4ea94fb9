<script lang="ts">
  import { call } from '../api/client';
  import type { Reach } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';

  const CAUSES = ['same-network', 'firewall', 'guest', 'hotspot', 'slips'] as const;
  let { reach, open }: { reach: Reach | null; open: boolean } = $props();
</script>

<details bind:open>
  <summary>{t('trouble')}</summary>
  <div class="stack">
    <ol class="stack">
      {#each CAUSES as cause (cause)}<li>{t(`trouble-${cause}`)}</li>{/each}
    </ol>
    <div class="row">
      {#each reach?.otherHosts ?? [] as host (host)}
        <button onclick={() => attempt(() => call('choose_phone_host', { host }))}>{t('try-address', { host })}</button>
      {/each}
      <button onclick={() => attempt(() => call('choose_phone_host', { host: null }))}>{t('look-for-networks')}</button>
    </div>
  </div>
</details>

<style>
  ol {
    gap: 0.4rem;
    padding-left: 1.3rem;
  }
</style>
