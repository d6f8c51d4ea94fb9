<script lang="ts">
  import Bot from '~icons/bot';
  import type { DeckSize, GameOptions } from '../api/types';
  import { deckName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus } from '../lib/keys';

  interface Props {
    options: GameOptions;
    decks: DeckSize[];
    isLesson: boolean;
    oncomputer: () => unknown;
  }
  let { options = $bindable(), decks, isLesson, oncomputer }: Props = $props();

  function whole(value: number | null): number | null {
    return value && value > 0 ? Math.min(Math.round(value), 9999) : null;
  }
</script>

<details>
  <summary>{t('more-options')}</summary>
  <div class="stack">
    {#if !isLesson}
      <label class="inline"><input type="checkbox" bind:checked={options.phones} />{t('option-phones')}</label>
      <label class="inline">
        <input
          type="checkbox"
          bind:checked={() => options.board === 'short', (isShort) => (options.board = isShort ? 'short' : 'standard')}
        />
        {t('option-short-board')}
      </label>
      <label class="inline"><input type="checkbox" bind:checked={options.confer} />{t('option-confer')}</label>
      <label class="inline"><input type="checkbox" bind:checked={options.revise} />{t('option-revise')}</label>
      <label class="inline">
        <input
          type="number"
          min="1"
          max="600"
          bind:value={() => options.limitMinutes, (minutes) => (options.limitMinutes = whole(minutes))}
        />
        {t('option-limit')}
      </label>
      <label class="inline">
        <input
          type="number"
          min="5"
          max="600"
          bind:value={() => options.answerSeconds, (seconds) => (options.answerSeconds = whole(seconds))}
        />
        {t('option-timer')}
      </label>
      <div class="row"><button onmousedown={keepFocus} onclick={oncomputer}><Bot />{t('add-computer')}</button></div>
    {/if}
    <label class="inline">
      <input type="checkbox" bind:checked={options.reviewedOnly} />{t('option-reviewed-only')}
    </label>
    <fieldset class="stack">
      <legend>{t('decks')}</legend>
      {#each decks as { name, cards } (name)}
        <label class="inline">
          <input type="checkbox" value={name} bind:group={options.decks} />
          {deckName(name)} <small>{t('card-count', { count: cards })}</small>
        </label>
      {/each}
    </fieldset>
  </div>
</details>
