<!-- Before a teaching round's first card: the code for phones, or how to use a slip. -->
<script lang="ts">
  import MessagesSquare from '~icons/messages-square';
  import Pencil from '~icons/pencil';
  import StickyNote from '~icons/sticky-note';
  import type { RoomView } from '../api/types';
  import NextButton from '../components/NextButton.svelte';
  import { t } from '../lib/i18n.svelte';
  import Joining from '../phones/Joining.svelte';
  import RuleList, { type Rule } from '../play/lesson/RuleList.svelte';

  const { room, onstart }: { room: RoomView | null; onstart: () => void } = $props();
  const rules: Rule[] = $derived([
    [StickyNote, t('teach-rule-slip')],
    [Pencil, t('teach-rule-write')],
    [MessagesSquare, t('teach-rule-talk')],
  ]);
</script>

{#snippet start()}<NextButton big label={t('teach-first-card')} onnext={onstart} />{/snippet}

<section class={['panel', { 'stack paper': !room }]}>
  {#if room}
    <Joining {room}>{@render start()}</Joining>
  {:else}
    <RuleList {rules} size="2rem" />
    {@render start()}
  {/if}
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .paper {
    align-items: center;
    justify-content: space-evenly;
  }
</style>
