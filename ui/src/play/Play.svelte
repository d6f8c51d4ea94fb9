<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../api/client';
  import type { GameId, GameView } from '../api/types';
  import { following } from '../lib/following.svelte';
  import { attempt, go, goHome, leaveIfGone, shell } from '../lib/shell.svelte';
  import { Stage } from './stage.svelte';
  import Table from './Table.svelte';

  const { game }: { game: GameId } = $props();
  let stage = $state<Stage>();
  const round = $derived(stage?.view.round);
  const isPaused = $derived(stage?.view.isPaused);

  onMount(async () => {
    stage = await attempt(async () => new Stage(await call('resume', { game }), await call('tiles', { game })));
    if (!stage) {
      const reason = shell.message;
      goHome();
      shell.message = reason;
    }
  });

  async function present(asked: Promise<GameView>): Promise<void> {
    try {
      const view = await asked;
      stage?.present(view);
    } catch (error) {
      leaveIfGone(error);
    }
  }

  following(() => stage?.view, {
    onnews: () => present(call('game', { game })),
    onreturn: () => present(call('resume', { game })),
  });

  // The screen follows its lesson, wherever the change was made.
  $effect(() => {
    if (round) go({ name: 'test', round });
    else if (isPaused) goHome();
  });
</script>

{#if stage && !round}<Table {stage} />{/if}
