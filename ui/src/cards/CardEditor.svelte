<script lang="ts">
  import Presentation from '~icons/presentation';
  import { onMount, untrack } from 'svelte';
  import { call } from '../api/client';
  import type { CardChange, CardDetail, CardList, PictureChange } from '../api/types';
  import Correct from '../changes/Correct.svelte';
  import { announce } from '../changes/correction';
  import AskText from '../components/AskText.svelte';
  import Confirm from '../components/Confirm.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Page from '../components/Page.svelte';
  import PictureField from '../components/PictureField.svelte';
  import PileFields from '../components/PileFields.svelte';
  import QuizCard from '../components/QuizCard.svelte';
  import { draftCalled, dropDraft, keepDraft } from '../lib/drafts';
  import { date, deckName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { once } from '../lib/keys';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, tell } from '../lib/shell.svelte';
  import CardTexts from './CardTexts.svelte';
  import { draftOf, languageOutOfStep, preview, type UnsavedCard } from './draft';
  import Rivals from './Rivals.svelte';

  const { start, list, onclose }: { start: CardDetail; list: CardList; onclose: () => void } = $props();

  const unsaved = draftCalled<UnsavedCard>('card');
  let saved = $state.raw(untrack(() => start));
  let draft = $state(unsaved?.draft ?? untrack(() => draftOf(start)));
  let picture = $state<PictureChange>(unsaved?.picture ?? 'keep');
  let open = $state<'preview' | 'review' | 'leave' | 'reset' | 'out-of-step' | null>(null);
  let showsSolution = $state(false);

  const isChanged = $derived(picture !== 'keep' || JSON.stringify(draft) !== JSON.stringify(draftOf(saved)));
  const skills = $derived(list.skills.filter(([topic]) => topic === draft.card.topic));
  const outOfStep = $derived(languageOutOfStep(saved.card, draft.card));
  const outOfStepWords = $derived(outOfStep && t('out-of-step', { language: t(`language-${outOfStep}`) }));
  const reviewWords = $derived(
    saved.review && saved.reviewState
      ? t(`review-${saved.reviewState}-by`, { name: saved.review.by, date: date(saved.review.day) })
      : t('not-reviewed'),
  );
  const id = $derived(saved.card.id);
  const stored = loaded(async () => (id ? call('card', { id }) : null));

  $effect(() => (isChanged ? keepDraft('card', { saved, draft, picture } satisfies UnsavedCard) : dropDraft('card')));
  // A draft is never replaced. Saving it blends it with whatever changed meanwhile.
  $effect(() => {
    const detail = stored.value;
    if (detail && !untrack(() => isChanged)) show(detail);
  });

  onMount(() => scrollTo(0, 0));

  function show(detail: CardDetail): void {
    saved = detail;
    draft = draftOf(detail);
    picture = 'keep';
  }

  async function store(): Promise<void> {
    open = null;
    show(await call('save_card', { card: draft.card, deck: draft.deck, picture, base: saved.version }));
    tell(t('saved'));
  }

  async function change(change: CardChange): Promise<void> {
    const effect = await call('change_card', { id, change, preview: false });
    stored.reload();
    if (effect.change) announce(effect);
    else tell(effect.text);
  }

  function discard(): void {
    dropDraft('card');
    onclose();
  }
</script>

<Page title={t(saved.card.id ? 'card-edit' : 'card-add')} onback={() => (isChanged ? (open = 'leave') : onclose())}>
  {#snippet tools()}
    <button onclick={() => (open = 'preview')}><Presentation />{t('preview')}</button>
    <button
      class="primary"
      disabled={!isChanged}
      onclick={once(() => (outOfStep ? (open = 'out-of-step') : attempt(store)))}
    >
      {t('save')}
    </button>
  {/snippet}

  {#each saved.rivals as rival (rival.version)}
    <Rivals
      {rival}
      disabled={isChanged}
      ondecide={(take) => attempt(() => change({ decide: { rival: rival.version, take } }))}
    />
  {/each}
  {#if outOfStep}<p class="note" role="alert">{outOfStepWords}</p>{/if}
  {#if saved.remarkable}
    <p class="note row">
      <span class="grow">{t('remark-offer', { count: saved.remarkable })}</span>
      <button disabled={isChanged} onclick={() => attempt(() => change('remark'))}>{t('remark')}</button>
    </p>
  {/if}
  {#if saved.review?.note}<p class="note">{reviewWords}<br />{t('review-note')}: {saved.review.note}</p>{/if}
  {#if saved.hasNewerOriginal}<p class="note">{t('newer-original')}</p>{/if}
  {#if saved.note}
    <p class="note row">
      <span class="grow">{t(`note-${saved.note}`)}</span>
      <button disabled={isChanged} onclick={() => attempt(() => change('settle'))}>{t('settle')}</button>
    </p>
  {/if}
  <section class="panel row bottom">
    <label>
      {t('deck')}
      {#if saved.isBuiltIn}
        <input disabled value={deckName(draft.deck)} />
      {:else}
        <input list="decks" autocomplete="off" bind:value={draft.deck} />
      {/if}
    </label>
    <PileFields
      bind:topic={() => draft.card.topic, (topic) => topic && (draft.card.topic = topic)}
      bind:level={() => draft.card.level, (level) => level && (draft.card.level = level)}
    />
    <label class="grow">{t('skill')}<input list="skills" autocomplete="off" bind:value={draft.card.skill} /></label>
    <PictureField label={t('picture')} bind:picture={draft.pictureAddress} bind:change={picture} />
    <datalist id="decks">
      {#each list.decks.filter((deck) => !deck.isBuiltIn) as { name } (name)}<option value={name}></option>{/each}
    </datalist>
    <datalist id="skills">
      {#each skills as [, skill], place (place)}<option value={skill}></option>{/each}
    </datalist>
  </section>
  <CardTexts bind:card={draft.card} hasPicture={draft.pictureAddress !== null} />
  <label class="inline">
    <input
      type="checkbox"
      bind:checked={() => draft.card.keepsOrder ?? false, (isKept) => (draft.card.keepsOrder = isKept || undefined)}
    />
    <span>{t('keeps-order')} <small>{t('keeps-order-help')}</small></span>
  </label>
  {#if saved.card.id}
    <div class="row">
      <span class="grow">
        {reviewWords}
      </span>
      <button disabled={isChanged} onclick={() => (open = 'review')}>{t('review')}</button>
      {#if saved.corrected}<button disabled={isChanged} onclick={() => (open = 'reset')}>{t('card-reset')}</button>{/if}
      <button disabled={isChanged} onclick={() => attempt(() => change({ retire: !saved.retired }))}>
        {t(saved.retired ? 'card-unretire' : 'card-retire')}
      </button>
    </div>
  {/if}
</Page>

{#if open === 'preview'}
  {const { card, solution } = $derived(preview(draft.card))}
  <Dialog wide title={t('preview')} onclose={() => (open = null)}>
    <div class="screen">
      <QuizCard {card} picture={draft.pictureAddress} solution={showsSolution ? solution : null}>
        {#snippet footer()}<label class="inline">
            <input type="checkbox" bind:checked={showsSolution} />{t('reveal')}
          </label>{/snippet}
      </QuizCard>
    </div>
  </Dialog>
{:else if open === 'review'}
  <AskText
    title={t('review')}
    label={t('reviewer-name')}
    onsave={(review) => change({ review })}
    onclose={() => (open = null)}
  />
{:else if open === 'reset'}
  <Correct
    action={t('card-reset')}
    correction={(preview) => call('change_card', { id, change: 'reset', preview })}
    onclose={() => (open = null)}
  />
{:else if open === 'out-of-step'}
  <Confirm title={t('save')} action={t('save-anyway')} onconfirm={() => attempt(store)} onclose={() => (open = null)}>
    <p>{outOfStepWords}</p>
  </Confirm>
{:else if open === 'leave'}
  <Confirm title={t('unsaved')} action={t('discard')} onconfirm={discard} onclose={() => (open = null)}>
    <p>{t('unsaved-help')}</p>
  </Confirm>
{/if}

<style>
  .screen {
    width: min(100%, 108vh);
    margin: auto;
    aspect-ratio: 1000 / 720;
  }
</style>
