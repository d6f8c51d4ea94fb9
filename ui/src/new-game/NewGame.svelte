<script lang="ts">
  import { call } from '../api/client';
  import Page from '../components/Page.svelte';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import GameForm from './GameForm.svelte';

  let { isLesson = false }: { isLesson?: boolean } = $props();
  const form = loaded(() => call('new_game_form'));
</script>

<Page title={t(isLesson ? 'new-lesson' : 'new-game')}>
  {#if form.value}<GameForm form={form.value} bind:isLesson />{/if}
</Page>
