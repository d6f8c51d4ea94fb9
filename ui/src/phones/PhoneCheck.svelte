<script lang="ts">
  import { onMount } from 'svelte';
  import { call, save } from '../api/client';
  import Page from '../components/Page.svelte';
  import { following } from '../lib/following.svelte';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt } from '../lib/shell.svelte';
  import Trouble from './Trouble.svelte';
  import WayIn from './WayIn.svelte';

  let hasStarted = $state(false);
  const check = loaded(async () => (hasStarted ? call('phone_check') : null));

  async function start(): Promise<void> {
    await call('start_phone_check');
    hasStarted = true;
    check.reload();
  }

  onMount(() => attempt(start));
  following(() => (check.value ? { lesson: null, revision: check.value.revision } : undefined), {
    onnews: check.reload,
    onreturn: start,
  });
</script>

<Page title={t('phone-check')}>
  {#if check.value}
    {const { reach, problem, wasReached } = $derived(check.value)}
    <div class="panel columns top">
      <WayIn {reach} {problem} />
      <div class="stack">
        <p class="lead" aria-live="polite">{t(wasReached ? 'check-worked' : 'check-waiting')}</p>
        {#if !wasReached}<Trouble {reach} isStuck onpaper={() => save({ type: 'slips' })} />{/if}
      </div>
    </div>
  {/if}
</Page>
