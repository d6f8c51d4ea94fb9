<script lang="ts">
  import { call } from '../api/client';
  import type { ClassId } from '../api/types';
  import Page from '../components/Page.svelte';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import GameForm from './GameForm.svelte';

  /** `revise` is the id of a class that should get its missed cards first. */
  let { revise, isLesson = false }: { revise?: ClassId; isLesson?: boolean } = $props();
  const form = loaded(() => call('new_game_form'));
</script>

<Page title={t(isLesson ? 'new-lesson' : 'new-game')}>
  {#if form.value}<GameForm form={form.value} {revise} bind:isLesson />{/if}
</Page>
