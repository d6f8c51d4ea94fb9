<script lang="ts">
  import BookOpen from '~icons/book-open';
  import ChartColumn from '~icons/chart-column';
  import ClipboardCheck from '~icons/clipboard-check';
  import Dumbbell from '~icons/dumbbell';
  import Layers from '~icons/layers';
  import Lock from '~icons/lock';
  import Settings from '~icons/settings';
  import Timer from '~icons/timer';
  import Users from '~icons/users';
  import { untrack } from 'svelte';
  import { call } from '../api/client';
  import type { HomeView, ListedGame } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import LanguageSwitch from '../components/LanguageSwitch.svelte';
  import NextButton from '../components/NextButton.svelte';
  import { className, date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { afterPaint, loadGame, loadOtherScreens } from '../lib/later';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, go, tell } from '../lib/shell.svelte';
  import { seatName } from '../lib/teams';
  import PresenterButton from '../presenter/PresenterButton.svelte';

  const PLACES = [
    ['dashboard', ChartColumn],
    ['practice', Dumbbell],
    ['test', ClipboardCheck],
    ['people', Users],
    ['cards', Layers],
    ['settings', Settings],
  ] as const;

  /** `first` was fetched at the start, and shows without a further wait. */
  const { first }: { first?: HomeView } = $props();
  // The picture's hundreds of shapes, the first date to be worded and the first request would hold up the buttons. So
  // they follow them.
  let isPainted = $state(false);
  requestAnimationFrame(() => afterPaint(() => (isPainted = true)));
  const atStart = untrack(() => first);
  const home = loaded(async () => {
    if (atStart && !isPainted) return atStart;
    await call('leave');
    return call('home');
  }, atStart);
  const latest = $derived(home.value?.waiting[0]);
  let open = $state<'rules' | 'waiting' | 'past' | null>(null);
  let restoring = $state<string | null>(null);

  function describe(game: ListedGame): string {
    const riders = game.riders.map((members, seat) => seatName(members, seat)).join(', ');
    return `${className(game.class)} · ${date(game.lastPlayedAt)} · ${riders}`;
  }
</script>

<div class="home projected">
  <header class="row end">
    {#if home.value?.hasPin}
      <button class="quiet" onclick={() => attempt(() => call('lock').then(() => tell(t('locked-now'))))}>
        <Lock />{t('lock')}
      </button>
    {/if}
    <PresenterButton quiet />
    {#if home.value?.past.length}<button class="quiet" onclick={() => (open = 'past')}>{t('past-games')}</button>{/if}
    <button class="quiet" onclick={() => (open = 'rules')}>{t('rules')}</button>
    <button class="quiet" onclick={() => go({ name: 'help' })}><BookOpen />{t('help')}</button>
    <LanguageSwitch />
  </header>
  <main class="stack">
    <h1>{t('app-title')}</h1>
    <p class="tagline">{t('app-tagline')}</p>
    {#if home.value}
      {#each home.value.notices as [notice, text] (notice.type)}
        <p class="note" role="alert">
          {text}
          {#if notice.type === 'started-empty' && notice.backup}
            <button class="link" onclick={() => (restoring = notice.backup)}>{t('restore')}</button>
          {:else if notice.type === 'settings-unreadable'}
            <button class="link" onclick={() => attempt(() => call('forget_second_folder').then(home.reload))}>
              {t('settings-afresh')}
            </button>
          {/if}
        </p>
      {/each}
      <div class="row">
        {#if latest}
          <NextButton big label={t('resume')} onnext={() => go({ name: 'play', game: latest.id })} />
          <button class="big" onclick={() => go({ name: 'new-game' })}>{t('new-game')}</button>
        {:else}
          <NextButton big label={t('new-game')} onnext={() => go({ name: 'new-game' })} />
        {/if}
        <button class="big" onclick={() => go({ name: 'new-game', isLesson: true })}><Timer />{t('new-lesson')}</button>
      </div>
      {#if latest}
        <p class="row tight waiting">
          {#if isPainted}<span>{describe(latest)}</span>{/if}
          {#if isPainted && home.value.waiting.length > 1}
            <button class="link" onclick={() => (open = 'waiting')}>
              {t('waiting-games', { count: home.value.waiting.length })}
            </button>
          {/if}
        </p>
      {/if}
      {#if home.value.teaching}
        {const round = $derived(home.value.teaching)}
        <button class="link" onclick={() => go({ name: 'teach', round })}>{t('teach-resume')}</button>
      {/if}
      <nav class="row" aria-label={t('menu')}>
        {#each PLACES as [name, Icon] (name)}
          <button onclick={() => go({ name })}>
            <Icon />{t(name === 'test' && home.value.testOpen ? 'test-open' : name)}
          </button>
        {/each}
      </nav>
    {/if}
  </main>
  <div class={['picture', { showsPicture: isPainted }]}></div>
</div>

{#if open === 'rules'}{#await loadGame() then { Rules }}<Rules onclose={() => (open = null)} />{/await}{/if}
{#snippet games(title: string, listed: ListedGame[], action: string, onpick: (game: ListedGame) => unknown)}
  <Dialog wide {title} onclose={() => (open = null)}>
    <ul class="plain ruled">
      {#each listed as game (game.id)}
        <li class="row tight">
          <span class="grow">{describe(game)} <small>{t('turns-played', { count: game.turns })}</small></span>
          {#if open === 'past' && game.isTimedLesson}
            <button onclick={() => go({ name: 'lesson-end', game: game.id })}>{t('lesson-end')}</button>
          {/if}
          <button onclick={() => onpick(game)}>{action}</button>
        </li>
      {/each}
    </ul>
  </Dialog>
{/snippet}
{#if open === 'waiting' && home.value}
  {const { waiting } = $derived(home.value)}
  {@render games(t('waiting-games', { count: waiting.length }), waiting, t('resume'), ({ id }) =>
    go({ name: 'play', game: id }),
  )}
{:else if open === 'past' && home.value}
  {@render games(t('past-games'), home.value.past, t('debrief'), ({ id }) => go({ name: 'debrief', game: id }))}
{/if}
{#if restoring}
  {#await loadOtherScreens() then { Transfer }}<Transfer
      kind="restore"
      source={{ own: restoring }}
      onclose={() => (restoring = null)}
      ondone={home.reload}
    />{/await}
{/if}

<style>
  .home {
    display: flex;
    flex-direction: column;
    background: linear-gradient(#c9e6f2, #f4f1ea 75%);
  }
  header {
    padding: 0.6rem 1.2rem 0;
  }
  main {
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    padding: 0 1.5rem;
    text-align: center;
  }
  h1 {
    color: var(--brand);
    font-size: 3.3rem;
    font-weight: 800;
    line-height: 1.1;
  }
  .tagline {
    margin-bottom: 0.5rem;
    font-size: 1.2rem;
  }
  .note {
    max-width: 56rem;
  }
  .waiting {
    max-width: 56rem;
    /* As high as it will be, so that nothing moves when its words come. */
    min-height: max(24px, 1lh);
    white-space: nowrap;
  }
  .waiting span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  nav {
    justify-content: center;
    margin-top: 0.5rem;
  }
  .picture {
    width: 100%;
    min-height: 0;
    aspect-ratio: 1200 / 360;
  }
  .showsPicture {
    background: url('../assets/hero.svg') bottom / cover no-repeat;
  }
</style>
