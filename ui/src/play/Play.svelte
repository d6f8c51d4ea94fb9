<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../api/client';
  import type { GameId } from '../api/types';
  import { following } from '../lib/following.svelte';
  import { attempt, go, goHome, shell } from '../lib/shell.svelte';
  import { Stage } from './stage.svelte';
  import Table from './Table.svelte';

  const { game }: { game: GameId } = $props();
  let stage = $state<Stage>();
  const round = $derived(stage?.view.round);

  onMount(async () => {
    const view = await attempt(() => call('resume', { game }));
    if (view) {
      stage = new Stage(view);
    } else {
      const reason = shell.message;
      goHome();
      shell.message = reason;
    }
  });

  following(() => stage?.view, {
    onnews: async () => stage?.present(await call('game', { game })),
    onreturn: async () => stage?.present(await call('resume', { game })),
  });

  // The screen follows its lesson from the board to a test.
  $effect(() => {
    if (round) go({ name: 'test', round });
  });
</script>

{#if stage && !round}<Table {stage} />{/if}
