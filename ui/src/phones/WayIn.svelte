<!-- The code to scan or type, or why there is none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { call } from '../api/client';
  import type { Reach } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt } from '../lib/shell.svelte';

  interface Props {
    reach: Reach | null;
    problem: string | null;
    children?: Snippet;
  }
  const { reach, problem, children }: Props = $props();
  const address = $derived(reach?.address);
  const qrCode = loaded(async () => (address ? call('qr_code', { text: address }) : null));
</script>

<div class="stack way-in">
  {#if address}
    <div class="code">
      {#if qrCode.value}<img src={qrCode.value} alt={t('qr-code')} />{/if}
    </div>
    <p>{t('scan-or-type')}</p>
    <p class="address">{address.replace('http://', '')}</p>
  {:else}
    <p class="note" role="alert">{problem}</p>
    <button onclick={() => attempt(() => call('choose_phone_host', { host: null }))}>{t('try-again')}</button>
  {/if}
  {@render children?.()}
</div>

<style>
  .way-in {
    position: sticky;
    top: 0;
    align-items: center;
    gap: 0.2rem;
  }
  .code,
  img {
    width: 21rem;
    height: 21rem;
  }
  .address {
    margin-bottom: 0.6rem;
    font-size: 1.9rem;
    font-weight: 750;
  }
</style>
