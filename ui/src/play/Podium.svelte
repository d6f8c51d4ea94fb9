<script lang="ts">
  import Trophy from '~icons/trophy';
  import type { Action, GameView, PodiumView } from '../api/types';
  import Name from '../components/Name.svelte';
  import NextButton from '../components/NextButton.svelte';
  import Pawn, { pawnColour } from '../components/Pawn.svelte';
  import { learnerName, nameList, percent } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { once } from '../lib/keys';
  import { go, goHome, type Screen, shell } from '../lib/shell.svelte';
  import { riderName } from './words';

  const CONFETTI = 36;
  const { view, podium, act }: { view: GameView; podium: PodiumView; act: (action: Action) => unknown } = $props();
  const playOn = $derived(view.controls.find((action) => action.type === 'play-on'));
  const winners = $derived(
    podium.top.filter((standing) => standing.rank === 1).map((standing) => riderName(view, standing.seat)),
  );

  function debrief(): void {
    const back: Screen = { name: 'play', game: view.id };
    go({ name: 'debrief', game: view.id, back, after: view.timed ? back : { name: 'home' } });
  }
</script>

<section class="panel stack">
  {#if view.status === 'finished'}
    {#each { length: CONFETTI }, piece (piece)}
      <i
        style:left="{(piece * 37) % 100}%"
        style:rotate="{(piece * 47) % 180}deg"
        style:animation-delay="{(piece % 9) * 0.17}s"
        style:background={pawnColour(piece % 6)}
      ></i>
    {/each}
  {/if}
  <h2><Trophy />{view.status === 'finished' ? t('winner', { name: winners.join(', ') }) : t('game-ended')}</h2>
  <ol class="plain">
    {#each podium.top as { seat, rank, covered }, place (seat)}
      {const members = $derived(view.riders[seat]?.members ?? [])}
      {const finishes = $derived(view.riders[seat]?.finishes)}
      <li style:order={[2, 1, 3][place]}>
        <Pawn {seat} numbered={false} width="6.5rem" height="5.4rem" />
        <strong><Name name={riderName(view, seat)} /></strong>
        {#if members.length > 1}<small>
            <Name name={nameList(members.map((member) => learnerName(member.name)))} mostHeight="8.5rem" />
          </small>{/if}
        <p class="block rank-{rank}">
          <b>{rank}</b>
          {covered < 1 ? t('covered', { share: percent(covered) }) : t('finishes', { count: finishes || 1 })}
        </p>
      </li>
    {/each}
  </ol>
  {#if podium.mostRight && shell.role !== 'class'}
    <p class="note most">
      {t('most-right', { names: podium.mostRight.names.join(', '), count: podium.mostRight.count })}
    </p>
  {:else if view.timed && view.room}
    <p class="note most">{t('podium-phones')}</p>
  {/if}
  <div class="row for-instructor">
    <NextButton big label={t('debrief')} onnext={debrief} />
    {#if playOn}<button class="big" onclick={once(() => act(playOn))}>{t('play-on')}</button>{/if}
    {#if view.timed}
      <button class="big" title={t('lesson-end-names')} onclick={() => go({ name: 'lesson-end', game: view.id })}>
        {t('lesson-end-open')}
      </button>
    {/if}
    <button class="big" onclick={goHome}>{t('home')}</button>
  </div>
</section>

<style>
  section {
    position: relative;
    align-items: center;
    justify-content: space-evenly;
    height: 100%;
    overflow: hidden;
    background: linear-gradient(#dcf0f7, #fff);
    text-align: center;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.5em;
    color: var(--brand);
    font-size: 2.4rem;
  }
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5rem;
    width: 100%;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 19rem;
    min-width: 0;
  }
  strong {
    max-width: 100%;
    font-size: 1.4rem;
  }
  small {
    max-width: 100%;
  }
  .block {
    display: grid;
    place-content: center;
    width: 100%;
    height: 5.5rem;
    margin-top: 0.4rem;
    border-radius: 0.8rem 0.8rem 0 0;
    background: #e8c3a0;
  }
  .rank-1 {
    height: 10.5rem;
    background: #ffd83d;
  }
  .rank-2 {
    height: 8rem;
    background: #d5dbe0;
  }
  b {
    font-size: 2.6rem;
    line-height: 1;
  }
  .most {
    max-height: 4.2em;
    overflow: hidden;
    font-size: 1.2rem;
  }
  i {
    position: absolute;
    top: -2rem;
    width: 0.6rem;
    height: 1rem;
    animation: fall 2.6s ease-in;
  }
  /* An animated transform would give each piece a layer, and WebKit keeps megabytes for those afterwards. */
  @keyframes fall {
    25%,
    75% {
      width: 0.1rem;
    }
    50% {
      width: 0.6rem;
    }
    to {
      top: 105%;
    }
  }
</style>
