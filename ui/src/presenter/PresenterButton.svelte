<script lang="ts">
  import Presentation from '~icons/presentation';
  import { closePresenter, openPresenter } from '../api/client';
  import Confirm from '../components/Confirm.svelte';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus, once } from '../lib/keys';
  import { attempt, shell } from '../lib/shell.svelte';
  import { followPresenter } from './class-screen';

  const { quiet = false }: { quiet?: boolean } = $props();
  let hasOneScreen = $state(false);

  async function open(insists: boolean): Promise<void> {
    hasOneScreen = !(await openPresenter(insists));
    if (!hasOneScreen) followPresenter();
  }
</script>

{#if shell.role === 'only'}
  <button
    class={{ quiet }}
    title={t('presenter-help')}
    onmousedown={keepFocus}
    onclick={once(() => attempt(() => open(false)))}
  >
    <Presentation />{t('presenter')}
  </button>
{:else if shell.role === 'presenter'}
  <button class={{ quiet }} onclick={() => attempt(closePresenter)}><Presentation />{t('presenter-close')}</button>
{/if}

{#if hasOneScreen}
  <Confirm
    title={t('presenter')}
    action={t('presenter-anyway')}
    onconfirm={() => attempt(() => open(true))}
    onclose={() => (hasOneScreen = false)}
  >
    <p>{t('presenter-one-screen')}</p>
  </Confirm>
{/if}
