<!-- Under the card in the presenter's window: its key, what to say, who is awaited, and the time. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { call } from '../api/client';
  import type { LessonId } from '../api/types';
  import { nameList } from '../lib/format';
  import { locale, t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';

  const TICK_MS = 5000;
  const { lesson, revision, cardNumber }: { lesson: LessonId; revision: number; cardNumber: number } = $props();
  const latest = loaded(() => {
    void revision;
    return call('presenter_notes', { lesson });
  });
  // Never the key of the card before, while this one's is on its way.
  const notes = $derived(latest.value?.cardNumber === cardNumber ? latest.value : null);
  let now = $state(Date.now());
  const time = $derived(new Date(now).toLocaleTimeString('en-GB', { timeStyle: 'short' }));

  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(ticking);
  });
</script>

<aside aria-label={t('presenter-notes')}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="stack" tabindex="0">
    {#if notes?.card}
      {const { card, solution } = $derived(notes.card)}
      <p class="answer"><kbd>{solution.right + 1}</kbd> {card.face[locale.language].options[solution.right]}</p>
      <p>{solution.explanation[locale.language]}</p>
      {#if solution.source[locale.language]}<p class="faint">{t('source')}: {solution.source[locale.language]}</p>{/if}
    {:else}
      <p class="faint">{t('presenter-no-card')}</p>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="stack waiting" tabindex="0">
    <p class="row tight faint">
      <EyeOff /><span class="grow">{t('presenter-notes')}</span><Clock /><time>{time}</time>
    </p>
    {#if notes?.waiting?.length}
      <p><strong>{t('presenter-waiting', { count: notes.waiting.length })}:</strong> {nameList(notes.waiting)}</p>
    {:else if notes?.waiting}
      <p>{t('presenter-nobody-waiting')}</p>
    {/if}
  </div>
</aside>

<style>
  aside {
    display: grid;
    flex: none;
    grid-template-columns: 3fr 2fr;
    gap: 1.2rem;
    height: 10.5rem;
    padding: 0.6rem 1rem;
    background: var(--ink);
    color: #fff;
  }
  .stack {
    gap: 0.3rem;
    min-height: 0;
    overflow-y: auto;
  }
  .waiting {
    font-size: 0.9rem;
  }
  .answer {
    font-size: 1.1rem;
    font-weight: 700;
  }
  kbd {
    margin-right: 0.3em;
    background: var(--good-tint);
    color: var(--good);
  }
  .faint {
    color: #c5cfd6;
    font-size: 0.85rem;
  }
  time {
    color: #fff;
    font-size: 1.3rem;
    font-weight: 700;
  }
</style>
