<script lang="ts">
  import { call, homeInPage, inWindow, toggleFullscreen } from './api/client';
  import type { HomeView } from './api/types';
  import Message from './components/Message.svelte';
  import Home from './home/Home.svelte';
  import DroppedFile from './imports/DroppedFile.svelte';
  import { showLanguage, t } from './lib/i18n.svelte';
  import { followRemote } from './lib/keys';
  import { loadGame, loadOtherScreens } from './lib/later';
  import { failureText, shell } from './lib/shell.svelte';
  import { followPresenterAgain, hasOpenedPresenter } from './presenter/class-screen';
  import Leading from './presenter/Leading.svelte';

  const HOME_PAINTED_MS = 200;

  /** With the data at hand nothing is awaited, so the home screen is in the first frame. */
  function start(): HomeView | Promise<HomeView> {
    const home = homeInPage();
    return home && !hasOpenedPresenter() ? takeSettings(home) : startByAsking();
  }

  async function startByAsking(): Promise<HomeView> {
    const home = takeSettings(await call('home'));
    await followPresenterAgain();
    return home;
  }

  function takeSettings(home: HomeView): HomeView {
    showLanguage(home.language);
    shell.muted = home.muted;
    shell.hasPin = home.hasPin;
    return home;
  }

  const homePainted = new Promise((resume) => setTimeout(resume, HOME_PAINTED_MS));
  // A browser may have lost its server by the time they are wanted.
  if (!inWindow) void homePainted.then(loadOtherScreens);
  const firstScreen = shell.screen;
  let started = $state.raw(start());

  function onKey(event: KeyboardEvent): void {
    if (!inWindow || event.key !== 'F11') return;
    event.preventDefault();
    void toggleFullscreen();
  }

  function onContextMenu(event: MouseEvent): void {
    if (inWindow && !(event.target instanceof Element && event.target.matches('input, textarea')))
      event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={followRemote} onkeydown={onKey} oncontextmenu={onContextMenu} />

{#snippet present(home: HomeView)}
  {const screen = $derived(shell.screen)}
  {#key screen}
    {#if screen.name === 'home'}
      <Home first={screen === firstScreen ? home : undefined} />
    {:else if screen.name === 'play'}
      {#await loadGame() then { Play }}<Play game={screen.game} />{/await}
    {:else if screen.name === 'new-game'}
      {#await loadGame() then { NewGame }}<NewGame isLesson={screen.isLesson} />{/await}
    {:else}
      {#await loadOtherScreens() then { default: OtherScreens }}<OtherScreens {screen} />{/await}
    {/if}
  {/key}
{/snippet}

{#await started then home}
  {#if shell.role === 'presenter'}
    <Leading>{@render present(home)}</Leading>
  {:else}
    {@render present(home)}
  {/if}
  {#if shell.role !== 'class'}<DroppedFile />{/if}
  {#await homePainted.then(loadGame) then { UndoQuestion, PinGuard }}
    <UndoQuestion />
    <PinGuard />
  {/await}
  {#if !shell.dialogs.length}<Message />{/if}
{:catch error}
  <main class="panel stack">
    <h1>{t('app-title')}</h1>
    <p role="alert">{failureText(error)}</p>
    <button class="primary" onclick={() => (started = startByAsking())}>{t('try-again')}</button>
  </main>
{/await}

<style>
  main {
    max-width: 40rem;
    margin: 20vh auto;
  }
</style>
