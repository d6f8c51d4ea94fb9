<!-- Asks for the PIN when the back end wants it, and closes the instructor's screens when nobody is there. -->
<script lang="ts">
  import { call } from '../api/client';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { attempt, goHome, shell } from '../lib/shell.svelte';
  import SetPin from './SetPin.svelte';

  const GUARDED = ['dashboard', 'lesson-end', 'people', 'cards', 'settings', 'keying'];
  const IDLE_MINUTES = 5;
  const isGuarded = $derived(GUARDED.includes(shell.screen.name));
  let pin = $state('');
  let isRecovering = $state(false);
  let idleMinutes = 0;

  $effect(() => {
    if (!shell.hasPin || !isGuarded) return;
    idleMinutes = 0;
    const ticking = setInterval(() => {
      if (!idleMinutes && !shell.pinPrompt) void attempt(() => call('stay_unlocked'));
      idleMinutes += 1;
      if (idleMinutes >= IDLE_MINUTES) void attempt(() => call('lock')).then(() => answer(false));
    }, 60_000);
    return () => clearInterval(ticking);
  });

  // It sets a new PIN, so it must not stay up in an empty room.
  $effect(() => {
    if (!shell.recoveryCode) return;
    const showing = setTimeout(() => (shell.recoveryCode = null), IDLE_MINUTES * 60_000);
    return () => clearTimeout(showing);
  });

  function answer(isUnlocked: boolean): void {
    pin = '';
    isRecovering = false;
    shell.message = null;
    shell.pinPrompt?.(isUnlocked);
    if (!isUnlocked && isGuarded) goHome();
  }

  async function unlock(): Promise<void> {
    const typed = pin;
    pin = '';
    shell.hasPin = true;
    await call('unlock', { pin: typed });
    answer(true);
  }

  const touch = (): number => (idleMinutes = 0);
</script>

<svelte:window onkeydown={touch} onpointermove={touch} onwheel={touch} />

<!-- The code comes first: declining the PIN closes the presenter's window, and would take the code with it. -->
{#if shell.recoveryCode}
  {const putAway = () => (shell.recoveryCode = null)}
  <Dialog title={t('pin-recovery-code')} onclose={putAway}>
    <p>{t('pin-recovery-note')}</p>
    <p class="code">{shell.recoveryCode}</p>
    <div class="row end"><button class="primary" onclick={putAway}>{t('pin-written-down')}</button></div>
  </Dialog>
{:else if shell.pinPrompt && isRecovering}
  <SetPin onrecovered={() => answer(true)} onclose={() => answer(false)} />
{:else if shell.pinPrompt}
  <Dialog title={t('pin')} onclose={() => answer(false)}>
    <form class="stack" onsubmit={submitted(() => attempt(unlock))}>
      <label>{t('pin-enter')}<input data-first type="password" autocomplete="off" bind:value={pin} /></label>
      <div class="row">
        <button type="button" class="link grow" onclick={() => (isRecovering = true)}>{t('pin-forgotten')}</button>
        <button class="primary">{t('pin-unlock')}</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  .code {
    font-size: 2rem;
    font-weight: 750;
    text-align: center;
  }
</style>
