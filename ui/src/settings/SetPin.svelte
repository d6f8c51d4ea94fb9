<!-- A new PIN, and then its recovery code, which is shown this once. -->
<script lang="ts">
  import { call } from '../api/client';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt, shell, tell } from '../lib/shell.svelte';

  /** With `recovers`, the last recovery code stands in for the forgotten PIN. */
  const { recovers = false, onclose }: { recovers?: boolean; onclose: (isSet: boolean) => void } = $props();
  let pin = $state('');
  let again = $state('');
  let code = $state('');
  let nextCode = $state<string>();

  async function store(): Promise<void> {
    if (pin !== again) return tell(t('pin-differs'), true);
    nextCode = await (recovers ? call('recover_pin', { code, pin }) : call('set_pin', { pin }));
    shell.hasPin = true;
    shell.message = null;
  }
</script>

<Dialog title={t(nextCode ? 'pin-recovery-code' : 'pin-set')} onclose={() => onclose(Boolean(nextCode))}>
  {#if nextCode}
    <p>{t('pin-recovery-note')}</p>
    <p class="code">{nextCode}</p>
    <div class="row end"><button class="primary" onclick={() => onclose(true)}>{t('pin-written-down')}</button></div>
  {:else}
    <form class="stack" onsubmit={submitted(() => attempt(store))}>
      {#if recovers}<label>
          {t('pin-recovery-code')}<input data-first autocomplete="off" bind:value={code} />
        </label>{/if}
      <label>{t('pin-new')}<input data-first type="password" autocomplete="off" bind:value={pin} /></label>
      <label>{t('pin-again')}<input type="password" autocomplete="off" bind:value={again} /></label>
      <p><small>{t('pin-no-encryption')}</small></p>
      <div class="row end"><button class="primary">{t('save')}</button></div>
    </form>
  {/if}
</Dialog>

<style>
  .code {
    font-size: 2rem;
    font-weight: 750;
    text-align: center;
  }
</style>
