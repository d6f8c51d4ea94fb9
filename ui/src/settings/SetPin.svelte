<!-- A new PIN. Setting one locks the app at once. -->
<script lang="ts">
  import { call } from '../api/client';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt, goHome, shell, tell } from '../lib/shell.svelte';

  interface Props {
    /** With it, the last recovery code stands in for the forgotten PIN, and the app is unlocked. */
    onrecovered?: () => void;
    onclose: () => void;
  }
  const { onrecovered, onclose }: Props = $props();
  let pin = $state('');
  let again = $state('');
  let code = $state('');

  async function store(): Promise<void> {
    if (pin !== again) return tell(t('pin-differs'), true);
    shell.recoveryCode = await (onrecovered ? call('recover_pin', { code, pin }) : call('set_pin', { pin }));
    shell.hasPin = true;
    if (onrecovered) onrecovered();
    else goHome();
  }
</script>

<Dialog title={t('pin-set')} {onclose}>
  <form class="stack" onsubmit={submitted(() => attempt(store))}>
    {#if onrecovered}
      <label>{t('pin-recovery-code')}<input data-first autocomplete="off" bind:value={code} /></label>
    {/if}
    <label>{t('pin-new')}<input data-first type="password" autocomplete="off" bind:value={pin} /></label>
    <label>{t('pin-again')}<input type="password" autocomplete="off" bind:value={again} /></label>
    <p><small>{t('pin-no-encryption')}</small></p>
    <div class="row end"><button class="primary">{t('save')}</button></div>
  </form>
</Dialog>
