<!-- A teaching round: the class gathers, answers each card and sees it explained. -->
<script lang="ts">
  import Smartphone from '~icons/smartphone';
  import { onMount } from 'svelte';
  import { call } from '../api/client';
  import type { MessageId } from '../api/messages';
  import type { RoundId, TeachingView } from '../api/types';
  import Confirm from '../components/Confirm.svelte';
  import Dialog from '../components/Dialog.svelte';
  import NextButton from '../components/NextButton.svelte';
  import Page from '../components/Page.svelte';
  import QuizCard from '../components/QuizCard.svelte';
  import { following } from '../lib/following.svelte';
  import { locale, t } from '../lib/i18n.svelte';
  import { direction, isForScreen, isGoOn, keepFocus, noteChoice } from '../lib/keys';
  import { attempt, leaveIfGone, shell } from '../lib/shell.svelte';
  import Joining from '../phones/Joining.svelte';
  import LiveNotes from '../presenter/LiveNotes.svelte';
  import WallClock from '../presenter/WallClock.svelte';
  import { tellOfRoomNews } from '../phones/room-news.svelte';
  import PresenterButton from '../presenter/PresenterButton.svelte';
  import Gathering from './Gathering.svelte';
  import Taught from './Taught.svelte';

  const { round }: { round: RoundId } = $props();
  let view = $state.raw<TeachingView>();
  let isEnding = $state(false);

  async function present(asked: Promise<TeachingView>): Promise<void> {
    try {
      const next = await asked;
      if (!view || next.revision >= view.revision) view = next;
    } catch (error) {
      leaveIfGone(error);
    }
  }

  const resume = (): Promise<void> => present(call('resume_teaching', { round }));
  const readAgain = (): Promise<void> => present(call('teaching', { round }));
  onMount(() => void attempt(resume));
  following(() => (view?.isFinished ? undefined : view), { onnews: readAgain, onreturn: resume });

  // Before the first card, the list is on the screen.
  tellOfRoomNews(() => (view?.card ? view.room : null));

  // The back end words the title.
  $effect(() => {
    void locale.language;
    readAgain().catch(() => undefined);
  });

  function goOn(step: number): void {
    void attempt(() => present(call('teach_on', { round, step })));
  }

  async function end(): Promise<void> {
    await present(call('end_teaching', { round }));
    isEnding = false;
  }

  function nextLabel({ solution, cardNumber, cards }: TeachingView): MessageId {
    if (!solution) return 'reveal';
    return cardNumber < cards ? 'next-card' : 'done';
  }

  // There is no way back, so a key that bounces must not give a new card's answer away.
  function guardAgainstBounce(event: KeyboardEvent): void {
    if (isForScreen(event) && (isGoOn(event) || direction(event) > 0)) noteChoice(event);
  }
</script>

<svelte:window onkeydowncapture={guardAgainstBounce} />

<Page projected title={view?.title ?? ''}>
  {#snippet tools()}
    {#if view && !view.isFinished}
      {const { lesson, room, cardNumber } = $derived(view)}
      {#if shell.role === 'presenter'}<WallClock />{/if}
      <PresenterButton quiet />
      {#if !cardNumber}
        <button
          class="quiet"
          onmousedown={keepFocus}
          onclick={() => attempt(() => call('switch_phones', { lesson, on: !room }))}
        >
          {t(room ? 'phones-off' : 'phones-on')}
        </button>
      {:else if room}
        <button class="quiet" onmousedown={keepFocus} onclick={() => (shell.overlay = 'phones')}>
          <Smartphone />{t('phones')}
        </button>
      {/if}
      <button class="quiet" onmousedown={keepFocus} onclick={() => (isEnding = true)}>{t('teach-end')}</button>
    {/if}
  {/snippet}

  {#if view?.isFinished}
    <Taught {view} />
  {:else if view?.card}
    {const shown = $derived(view)}
    {const source = $derived(view.solution?.source[locale.language])}
    <QuizCard
      card={view.card}
      label={t('card-of', { number: view.cardNumber, of: view.cards })}
      solution={view.solution}
      spread={view.spread}
    >
      {#snippet footer()}
        <small class="grow">
          {#if source}{t('source')}: {source}{/if}
        </small>
        {#if shown.room && !shown.solution}
          <strong class="row">
            <Smartphone />{t('answered-count', {
              count: shown.answered,
              of: Math.max(shown.room.joined, shown.answered),
            })}
          </strong>
        {/if}
        <NextButton label={t(nextLabel(shown))} onnext={() => goOn(shown.step)} />
      {/snippet}
    </QuizCard>
    {#if shell.role === 'presenter'}<LiveNotes
        lesson={view.lesson}
        revision={view.revision}
        cardNumber={view.cardNumber}
      />{/if}
  {:else if view}
    {const { step } = $derived(view)}
    <Gathering room={view.room} onstart={() => goOn(step)} />
  {/if}
</Page>

{#if shell.overlay === 'phones' && view?.room}
  <Dialog wide title={t('phones')} onclose={() => (shell.overlay = null)}><Joining room={view.room} /></Dialog>
{/if}
{#if isEnding}
  <Confirm
    title={t('teach-end')}
    action={t('teach-end')}
    onconfirm={() => attempt(end)}
    onclose={() => (isEnding = false)}
  >
    <p>{t('teach-end-warning')}</p>
  </Confirm>
{/if}

<style>
  strong {
    font-size: 1.3rem;
  }
</style>
