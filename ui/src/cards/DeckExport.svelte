<script lang="ts">
  import { save } from '../api/client';
  import type { BoardId, DeckFormat, DeckName, DeckSize } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import { deckName, GAME_DECK } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  const FORMATS: DeckFormat[] = ['pdf', 'deck', 'xlsx', 'csv', 'gift'];
  const BOARDS: BoardId[] = ['standard', 'short'];
  const { decks, start, onclose }: { decks: DeckSize[]; start: DeckName | null; onclose: () => void } = $props();
  let name = $derived(start ?? GAME_DECK);
</script>

<Dialog title={t('deck-export')} {onclose}>
  <label>
    {t('deck')}
    <select bind:value={name}>
      {#each decks as deck (deck.name)}<option value={deck.name}>{deckName(deck.name)}</option>{/each}
    </select>
  </label>
  {#each FORMATS as format (format)}<button onclick={() => save({ type: 'deck', name, format })}>
      {t(`deck-as-${format}`)}
    </button>{/each}
  <h3>{t('print-board')}</h3>
  <div class="row">
    {#each BOARDS as board (board)}<button class="grow" onclick={() => save({ type: 'board', board })}>
        {t(`board-${board}`)}
      </button>{/each}
  </div>
</Dialog>
