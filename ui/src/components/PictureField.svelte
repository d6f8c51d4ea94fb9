<script lang="ts">
  import { call, upload } from '../api/client';
  import type { PictureChange } from '../api/types';
  import { takeDrops } from '../imports/drops.svelte';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';
  import FileButton from './FileButton.svelte';

  interface Props {
    label: string;
    /** The address to show. */
    picture: string | null;
    change: PictureChange;
  }
  let { label, picture = $bindable(), change = $bindable() }: Props = $props();

  takeDrops('picture', ({ id }) => show(id));

  async function show(id: string): Promise<void> {
    picture = await call('preview_picture', { upload: id });
    change = { upload: id };
  }

  function remove(): void {
    picture = null;
    change = 'remove';
  }
</script>

<div class="row">
  {#if picture}<img src={picture} alt={label} />{/if}
  <FileButton {label} accept=".png,.jpg,.jpeg,.svg" onfile={(file) => attempt(() => upload(file).then(show))} />
  {#if picture}
    <button type="button" class="quiet" onclick={remove}>{t('remove')}</button>
  {/if}
</div>

<style>
  img {
    max-width: 9rem;
    height: 4rem;
    object-fit: contain;
  }
</style>
