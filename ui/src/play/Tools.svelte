<script lang="ts">
  import CircleQuestionMark from '~icons/circle-question-mark';
  import Ellipsis from '~icons/ellipsis';
  import Maximize from '~icons/maximize';
  import Smartphone from '~icons/smartphone';
  import Undo from '~icons/undo-2';
  import Volume from '~icons/volume-2';
  import VolumeOff from '~icons/volume-x';
  import type { Component } from 'svelte';
  import { call, toggleFullscreen } from '../api/client';
  import type { Action } from '../api/types';
  import Confirm from '../components/Confirm.svelte';
  import LanguageSwitch from '../components/LanguageSwitch.svelte';
  import Rules from '../help/Rules.svelte';
  import { learnerName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { isForScreen, keepFocus, noteChoice, once } from '../lib/keys';
  import { attempt, shell } from '../lib/shell.svelte';
  import GameMenu from './GameMenu.svelte';
  import LessonRules from './lesson/LessonRules.svelte';
  import type { Stage } from './stage.svelte';
  import { undoLabel } from './words';

  const { stage, act, onphones }: { stage: Stage; act: (action: Action) => unknown; onphones: () => void } = $props();
  const undo = $derived(stage.view.undo);
  let showsMenu = $state(false);
  /** The step at which an undo was asked about. The question goes if the game moves on. */
  let askedAt = $state<number | null>(null);

  function startUndo(): void {
    if (undo?.asksFirst) askedAt = stage.view.step;
    else if (undo) act(undo.action);
  }

  function confirmUndo(action: Action): void {
    askedAt = null;
    act(action);
  }

  function toggleSound(): void {
    shell.muted = !shell.muted;
    void attempt(() => call('set_muted', { muted: shell.muted }));
  }

  function undoByKey(event: KeyboardEvent): void {
    noteChoice(event);
    startUndo();
  }

  // By the key's place, so that they work on a Greek keyboard too.
  function onKey(event: KeyboardEvent): void {
    if (!isForScreen(event)) return;
    if (event.code === 'KeyU') undoByKey(event);
    else if (event.code === 'KeyM') toggleSound();
    else if (event.code === 'KeyF') void attempt(toggleFullscreen);
  }
</script>

<svelte:window onkeydown={onKey} />

{#snippet tool(Icon: Component, label: string, action: () => unknown, disabled = false)}
  <button class="quiet icon" aria-label={label} title={label} {disabled} onmousedown={keepFocus} onclick={once(action)}>
    <Icon />
  </button>
{/snippet}

<div class="tools for-instructor">
  {@render tool(Undo, `${undoLabel(undo)} (U)`, startUndo, !undo)}
  {@render tool(CircleQuestionMark, t('rules'), () => (shell.overlay = 'rules'))}
  {#if stage.view.room}{@render tool(Smartphone, t('phones'), onphones)}{/if}
  {@render tool(shell.muted ? VolumeOff : Volume, t(shell.muted ? 'sound-on' : 'sound-off'), toggleSound)}
  {@render tool(Maximize, t('full-screen'), () => attempt(toggleFullscreen))}
  <LanguageSwitch short />
  {@render tool(Ellipsis, t('game-menu'), () => (showsMenu = true))}
</div>

{#if undo && askedAt === stage.view.step}
  <Confirm
    title={undoLabel(undo)}
    action={t('undo-change')}
    onconfirm={() => confirmUndo(undo.action)}
    onclose={() => (askedAt = null)}
  >
    <p>{t('undo-voids', { count: undo.answers, number: undo.cardNumber })}</p>
    {#if !undo.choice}<p>{t('undo-redraws', { name: learnerName(undo.name) })}</p>{/if}
  </Confirm>
{/if}
{#if shell.overlay === 'rules'}
  <Rules onclose={() => (shell.overlay = null)}>
    {#if stage.view.timed}<LessonRules hasPhones={stage.view.room !== null} size="1rem" />{/if}
  </Rules>
{/if}
{#if showsMenu}<GameMenu {stage} {act} onclose={() => (showsMenu = false)} />{/if}

<style>
  .tools {
    display: flex;
    justify-content: space-between;
    border-top: 1px solid var(--line);
    padding-top: 0.2rem;
  }
</style>
