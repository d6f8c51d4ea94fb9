<!-- The notes on the card that a lesson has up. -->
<script lang="ts">
  import { call } from '../api/client';
  import type { LessonId } from '../api/types';
  import { loaded } from '../lib/loaded.svelte';
  import Notes from './Notes.svelte';

  const { lesson, revision, cardNumber }: { lesson: LessonId; revision: number; cardNumber: number } = $props();
  const latest = loaded(() => {
    void revision;
    return call('presenter_notes', { lesson });
  });
  // Never the key of the card before, while this one's is on its way.
  const notes = $derived(latest.value?.cardNumber === cardNumber ? latest.value : null);
</script>

<Notes card={notes?.card} waiting={notes?.waiting} />
