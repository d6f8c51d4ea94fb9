<script lang="ts">
  import { call, inWindow, toggleFullscreen } from './api/client';
  import type { HomeView } from './api/types';
  import UndoQuestion from './changes/UndoQuestion.svelte';
  import Message from './components/Message.svelte';
  import Home from './home/Home.svelte';
  import DroppedFile from './imports/DroppedFile.svelte';
  import { showLanguage, t } from './lib/i18n.svelte';
  import { followRemote } from './lib/keys';
  import { loadScreens } from './lib/later';
  import { failureText, shell } from './lib/shell.svelte';
  import { followPresenterAgain } from './presenter/class-screen';
  import Leading from './presenter/Leading.svelte';
  import PinGuard from './settings/PinGuard.svelte';

  const HOME_PAINTED_MS = 200;

  async function start(): Promise<HomeView> {
    const home = await call('home');
    showLanguage(home.language);
    shell.muted = home.muted;
    shell.hasPin = home.hasPin;
    await followPresenterAgain();
    setTimeout(loadScreens, HOME_PAINTED_MS);
    return home;
  }

  const firstScreen = shell.screen;
  let started = $state(start());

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
    {:else}
      {#await loadScreens() then { default: Screens }}<Screens {screen} />{/await}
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
  <UndoQuestion />
  <PinGuard />
  {#if !shell.dialogs.length}<Message />{/if}
{:catch error}
  <main class="panel stack">
    <h1>{t('app-title')}</h1>
    <p role="alert">{failureText(error)}</p>
    <button class="primary" onclick={() => (started = start())}>{t('try-again')}</button>
  </main>
{/await}

<style>
  main {
    max-width: 40rem;
    margin: 20vh auto;
  }
</style>
