<script lang="ts">
  import type { PictureId, RoundId } from '../api/types';
  import Name from '../components/Name.svelte';
  import { pawnColour } from '../components/Pawn.svelte';
  import { locale, otherLanguage, showLanguage, t } from '../lib/i18n.svelte';
  import { moveLabel } from '../lib/moves';
  import { teamName } from '../lib/teams';
  import { Link } from './link.svelte';
  import OwnResult from './OwnResult.svelte';
  import PhoneCard from './PhoneCard.svelte';
  import PhoneStop from './PhoneStop.svelte';
  import { recall, remember } from './storage';
  import { gameStatus, teachingStatus } from './words';

  const link = new Link(location.pathname.slice(1));
  const view = $derived(link.view);
  const name = $derived(view && 'name' in view ? view.name : '');
  const sending = $derived(link.pending?.type === 'answer' ? link.pending : null);
  /** This phone has done its part, so it is no fault if the PC is switched off now. */
  const isThrough = $derived((view?.type === 'game' && view.game.over) || (view?.type === 'round' && !view.round.card));
  const team = $derived.by(() => {
    if (view?.type === 'stop') return view.stop.team;
    return view?.type === 'game' ? view.game.team : null;
  });
  const result = $derived.by(() => {
    if (view?.type === 'ended') return view.result;
    return view?.type === 'game' ? view.game.result : null;
  });

  let isDoubting = $state(false);

  const chosenLanguage = recall('language');
  showLanguage(chosenLanguage === 'el' || chosenLanguage === 'en' ? chosenLanguage : locale.language);

  function switchLanguage(): void {
    showLanguage(otherLanguage());
    remember('language', locale.language);
  }

  function pictureAddress(picture: PictureId): string {
    return link.pictureAddress(picture);
  }

  /** With no round, the card is the board's. */
  function answerTo(round: RoundId | null, card: number): (choice: number, millis: number) => void {
    return (choice, millis) => link.send({ type: 'answer', token: link.token, round, card, choice, millis });
  }

  function giveUpName(): void {
    isDoubting = false;
    link.send({ type: 'not-me', token: link.token });
  }

  function move(step: number | null, choice: number): void {
    if (step !== null) link.send({ type: 'move', token: link.token, step, choice });
  }
</script>

<header class="row" style:background={team === null ? undefined : pawnColour(team)}>
  <h1 class="grow">
    <Name name={name || t('app-title')} />
    {#if team !== null}<small>{teamName(team)}</small>{/if}
  </h1>
  <button lang={otherLanguage()} onclick={switchLanguage}>{t('other-language')}</button>
</header>
<main class="stack">
  <div role="status">
    {#if link.trouble && !isThrough}<p class="note">{t(`phone-${link.trouble}`)}</p>{/if}
    {#if link.wasLate}<p class="note">{t('phone-late')}</p>{/if}
  </div>
  {#if view?.type === 'names'}
    <h2>{t('phone-pick-name')}</h2>
    {#each view.names as { learner, isTaken } (learner.id)}
      <button class="wide" disabled={isTaken} onclick={() => link.join(learner.id)}>
        <Name name={isTaken ? `${learner.name} · ${t('phone-taken')}` : learner.name} />
      </button>
    {/each}
  {:else if view?.type === 'connected'}
    <p class="big">{t('phone-connected')}</p>
  {:else if view?.type === 'waiting'}
    <p class="big">{t(`phone-${view.lull}`)}</p>
  {:else if view?.type === 'ended'}
    <p class={result ? 'state' : 'big'}>{t(`${view.ending}-over`)}</p>
  {:else if view?.type === 'stop'}
    <PhoneStop stop={view.stop} {pictureAddress} sending={sending?.choice ?? null} {answerTo} />
  {:else if view?.type === 'round'}
    {const { id, card, cardNumber, done, total } = $derived(view.round)}
    {#if card}
      {#key cardNumber}
        <PhoneCard
          {card}
          {pictureAddress}
          label={t('card-of', { number: done + 1, of: total })}
          chosen={sending?.choice ?? null}
          onanswer={sending ? undefined : answerTo(id, cardNumber)}
        />
      {/key}
    {:else}
      <p class="big">{t('test-thanks')}</p>
    {/if}
  {:else if view?.type === 'teaching'}
    {const teaching = $derived(view.teaching)}
    {const unconfirmed = $derived(sending?.card === teaching.cardNumber ? sending.choice : null)}
    {const mayAnswer = $derived(teaching.mine === null && !teaching.solution && !sending)}
    <p class={['state', { right: teaching.correct, big: !teaching.card }]} aria-live="polite">
      {teachingStatus(teaching, unconfirmed !== null)}
    </p>
    {#if teaching.card}
      {#key teaching.cardNumber}
        <PhoneCard
          card={teaching.card}
          {pictureAddress}
          label={t('card-of', { number: teaching.place, of: teaching.cards })}
          chosen={teaching.mine ?? unconfirmed}
          solution={teaching.solution}
          onanswer={mayAnswer ? answerTo(teaching.id, teaching.cardNumber) : undefined}
        />
      {/key}
    {/if}
  {:else if view?.type === 'game'}
    {const game = $derived(view.game)}
    {const unconfirmed = $derived(sending?.card === game.cardNumber ? sending.choice : null)}
    <p class={['state', { right: game.correct, big: !game.card && !result }]} aria-live="polite">
      {gameStatus(game, unconfirmed !== null)}
    </p>
    {#if game.moves.length > 1 && game.roll && !game.card}<p>{t('die', { value: game.roll })}</p>{/if}
    {#each game.moves as offered, choice (choice)}
      <button class="wide primary" disabled={link.pending !== null} onclick={() => move(game.step, choice)}>
        {moveLabel(offered)}
      </button>
    {/each}
    {#if game.card}
      {#key game.cardNumber}
        <PhoneCard
          card={game.card}
          {pictureAddress}
          label={t('card-number', { number: game.cardNumber })}
          chosen={game.mine ?? unconfirmed}
          solution={game.solution}
          onanswer={game.mayAnswer && !sending ? answerTo(null, game.cardNumber) : undefined}
        />
      {/key}
    {/if}
  {/if}
  {#if result}<OwnResult {result} {pictureAddress} />{/if}
  {#if name && view?.type !== 'ended' && !result}
    {#if isDoubting}
      <div class="note stack" {@attach (note) => note.scrollIntoView()}>
        <p>{t('phone-not-me-help', { name })}</p>
        <button class="primary" disabled={link.pending !== null} onclick={giveUpName}>{t('phone-pick-again')}</button>
        <button onclick={() => (isDoubting = false)}>{t('phone-it-is-me')}</button>
      </div>
    {:else}
      <button class="not-me" onclick={() => (isDoubting = true)}>{t('phone-not-me')}</button>
    {/if}
  {/if}
</main>

<style>
  header {
    flex-wrap: nowrap;
    padding: 0.4rem 0.75rem;
    background: var(--brand);
    color: #fff;
  }
  header button {
    border-color: transparent;
    background: none;
  }
  h1 {
    font-size: 1.05rem;
  }
  h1 small {
    display: block;
    font-weight: 500;
  }
  main {
    gap: 0.5rem;
    max-width: 36rem;
    margin: auto;
    padding: 0 0.75rem 1.5rem;
  }
  .note {
    margin-top: 0.5rem;
  }
  .wide {
    min-height: 3.3rem;
    font-size: 1.1rem;
  }
  .wide:disabled {
    opacity: 0.55;
  }
  .not-me {
    align-self: center;
    margin-top: 1rem;
    border: 0;
    background: none;
    color: var(--brand);
    text-decoration: underline;
  }
  .state {
    font-size: 1.15rem;
    font-weight: 700;
  }
  .right {
    color: var(--good);
  }
  .big {
    padding: 2.5rem 0 1.5rem;
    font-size: 1.5rem;
    font-weight: 700;
    text-align: center;
  }
</style>
