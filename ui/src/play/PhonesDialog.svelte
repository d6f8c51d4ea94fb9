<script lang="ts">
  import { call, pictureAddress } from '../api/client';
  import type { LearnerId, LearnerRef, RoomView } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import { locale, t } from '../lib/i18n.svelte';
  import { once } from '../lib/keys';
  import { attempt } from '../lib/shell.svelte';
  import Joining from '../phones/Joining.svelte';
  import { slipsFor } from './slips';
  import type { Stage } from './stage.svelte';

  const { stage, room, onclose }: { stage: Stage; room: RoomView; onclose: () => void } = $props();
  const view = $derived(stage.view);
  const members = $derived(view.riders.flatMap((rider) => rider.members));
  let answering = $state<LearnerRef | null>(null);

  async function answer(learner: LearnerId, choice: number): Promise<void> {
    stage.present(await call('answer_at_pc', { game: view.id, learner, card: view.cardNumber, choice }));
    answering = null;
    onclose();
  }

  function onKey(event: KeyboardEvent): void {
    const learner = answering?.id;
    if (learner && /^[1-6]$/.test(event.key)) void attempt(() => answer(learner, Number(event.key) - 1));
  }
</script>

<svelte:window onkeydown={onKey} />

<Dialog wide title={t('phones')} {onclose}>
  <Joining {room} paper={slipsFor(view)}>
    {#snippet withoutPhone(learner)}
      {#if members.some((member) => member.id === learner.id && member.awaited)}
        <button class="link for-instructor" onclick={() => (answering = learner)}>{t('answer-at-pc')}</button>
      {/if}
    {/snippet}
    <button class="primary big for-instructor" data-first onclick={onclose}>{t('to-the-game')}</button>
  </Joining>
</Dialog>

{#if answering && view.card}
  {const { id, name } = $derived(answering)}
  {const face = $derived(view.card.face[locale.language])}
  <Dialog title={name} onclose={() => (answering = null)}>
    <p>{face.question}</p>
    {#if view.card.picture}<img src={pictureAddress(view.card.picture)} alt={face.pictureAlt} />{/if}
    {#each face.options as option, choice (choice)}
      <button onclick={once(() => attempt(() => answer(id, choice)))}>
        <kbd>{choice + 1}</kbd><span class="grow">{option}</span>
      </button>
    {/each}
    <p><small>{t('answer-at-pc-help')}</small></p>
  </Dialog>
{/if}

<style>
  img {
    height: 13rem;
    object-fit: contain;
  }
</style>
