<!-- Under the card in the presenter's window: its key, what to say, and who is awaited. -->
<script lang="ts">
  import EyeOff from '~icons/eye-off';
  import type { StudyCard } from '../api/types';
  import { nameList } from '../lib/format';
  import { locale, t } from '../lib/i18n.svelte';

  /** `card` is null where everybody has cards of their own, and `waiting` where no phones answer. */
  const { card, waiting }: { card?: StudyCard | null; waiting?: string[] | null } = $props();
</script>

<aside aria-label={t('presenter-notes')}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class={['stack', { key: card }]} tabindex="0">
    <p class="row tight faint"><EyeOff />{t('presenter-notes')}</p>
    {#if card}
      {const { right, explanation, source } = $derived(card.solution)}
      <p class="answer"><kbd>{right + 1}</kbd> {card.card.face[locale.language].options[right]}</p>
      <p>
        {explanation[locale.language]}
        {#if source[locale.language]}<span class="faint">{t('source')}: {source[locale.language]}</span>{/if}
      </p>
    {:else if card === null}
      <p>{t('presenter-no-card')}</p>
    {/if}
  </div>
  {#if waiting}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="stack waiting" tabindex="0">
      {#if waiting.length}
        <p><strong>{t('presenter-waiting', { count: waiting.length })}:</strong> {nameList(waiting)}</p>
      {:else}
        <p>{t('presenter-nobody-waiting')}</p>
      {/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    gap: 1.2rem;
    height: 12rem;
    margin-top: 0.4rem;
    padding: 0.6rem 1rem;
    border-radius: 1rem;
    background: var(--ink);
    color: #fff;
  }
  .stack {
    flex: 1;
    gap: 0.2rem;
    overflow-y: auto;
  }
  .key {
    flex: 3;
  }
  .waiting {
    flex: 2;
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
</style>
