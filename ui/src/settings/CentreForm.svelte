<script lang="ts">
  import { untrack } from 'svelte';
  import { call, pictureAddress } from '../api/client';
  import type { CentreView, PictureChange } from '../api/types';
  import PictureField from '../components/PictureField.svelte';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt, tell } from '../lib/shell.svelte';

  const { centre }: { centre: CentreView } = $props();
  const draft = $state(untrack(() => ({ ...centre, logo: centre.logo && pictureAddress(centre.logo) })));
  let logo = $state<PictureChange>('keep');

  async function store(): Promise<void> {
    await call('set_centre', { name: draft.name, pass_percent: Math.max(Math.round(draft.passPercent), 0), logo });
    logo = 'keep';
    tell(t('saved'));
  }
</script>

<form class="panel stack" novalidate onsubmit={submitted(() => attempt(store))}>
  <h2>{t('centre')}</h2>
  <label>{t('centre-name')}<input autocomplete="off" bind:value={draft.name} /></label>
  <PictureField label={t('centre-logo')} bind:picture={draft.logo} bind:change={logo} />
  <div class="row">
    <label class="inline grow">
      {t('pass-mark')}<input type="number" min="1" max="99" bind:value={draft.passPercent} />%
    </label>
    <button class="primary">{t('save')}</button>
  </div>
</form>
