<script lang="ts">
  import ClipboardCheck from '~icons/clipboard-check';
  import Plus from '~icons/plus';
  import Printer from '~icons/printer';
  import Upload from '~icons/upload';
  import { untrack } from 'svelte';
  import { call } from '../api/client';
  import type { CardDetail, CardSearch, Shelf } from '../api/types';
  import RecentChanges from '../changes/RecentChanges.svelte';
  import Page from '../components/Page.svelte';
  import PileFields from '../components/PileFields.svelte';
  import QuotedPicture from '../components/QuotedPicture.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import ImportDialog from '../imports/ImportDialog.svelte';
  import { draftCalled } from '../lib/drafts';
  import { deckName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt } from '../lib/shell.svelte';
  import CardEditor from './CardEditor.svelte';
  import DeckExport from './DeckExport.svelte';
  import DeckTools from './DeckTools.svelte';
  import { newCard, type UnsavedCard } from './draft';
  import ReviewExport from './ReviewExport.svelte';
  import ReviewTag from './ReviewTag.svelte';

  const SHELVES: Shelf[] = ['in-use', 'waiting', 'unreviewed', 'retired'];
  const search = $state<CardSearch>({ text: '', deck: null, topic: null, level: null, shelf: 'in-use' });
  const PAGE = 200;
  let most = $state(PAGE);
  const list = loaded(() => call('list_cards', { search: { ...search, most } }));
  const deck = $derived(list.value?.decks.find(({ name }) => name === search.deck));
  let editing = $state.raw<CardDetail | undefined>(draftCalled<UnsavedCard>('card')?.saved);
  let open = $state<'import' | 'export' | 'review' | null>(null);

  // A deck that was renamed or removed would leave an empty list.
  $effect(() => {
    if (list.value && !untrack(() => deck)) search.deck = null;
  });

  function showRivals(): void {
    Object.assign(search, { text: '', deck: null, topic: null, level: null, shelf: 'waiting' });
  }

  function closeEditor(): void {
    editing = undefined;
    list.reload();
  }
</script>

{#if editing && list.value}
  <CardEditor start={editing} list={list.value} onclose={closeEditor} />
{:else}
  <Page title={t('cards')}>
    {#snippet tools()}
      <RecentChanges />
      <button onclick={() => (open = 'export')}><Printer />{t('deck-export')}</button>
      <button onclick={() => (open = 'import')}><Upload />{t('import-cards')}</button>
      <button class="primary" onclick={() => (editing = newCard(search, list.value?.decks ?? []))}>
        <Plus />{t('card-add')}
      </button>
    {/snippet}

    {#if list.value?.withRivals}
      <p class="note row">
        <span class="grow">{t('rivals-waiting', { count: list.value.withRivals })}</span>
        <button onclick={showRivals}>{t('rivals-show')}</button>
      </p>
    {/if}
    <div class="row">
      {#each SHELVES as shelf (shelf)}
        <button aria-pressed={search.shelf === shelf} onclick={() => (search.shelf = shelf)}>
          {t(`shelf-${shelf}`)}
        </button>
      {/each}
      <span class="grow"></span>
      {#if deck && !deck.isBuiltIn}<DeckTools deck={deck.name} />{/if}
    </div>
    <section class="panel stack">
      <div class="row bottom">
        <label class="grow">{t('search')}<input type="search" autocomplete="off" bind:value={search.text} /></label>
        <label>
          {t('deck')}
          <select bind:value={search.deck}>
            <option value={null}>{t('any')}</option>
            {#each list.value?.decks ?? [] as { name } (name)}<option value={name}>{deckName(name)}</option>{/each}
          </select>
        </label>
        <PileFields bind:topic={search.topic} bind:level={search.level} blank={t('any')} />
      </div>
      {#if list.value}
        <div class="row tight">
          <p class="grow" aria-live="polite">
            <strong>{t('card-count', { count: list.value.total })}</strong>
            <small>{t('cards-disclaimer')}</small>
          </p>
          <button disabled={!list.value.total} onclick={() => (open = 'review')}>
            <ClipboardCheck />{t('review-send')}
          </button>
        </div>
        <ul class="plain ruled">
          {#each list.value.cards as card (card.id)}
            <li class="row tight">
              <TopicIcon named topic={card.topic} />
              <button
                class="link grow"
                onclick={async () => (editing = await attempt(() => call('card', { id: card.id })))}
              >
                {card.question}
              </button>
              <QuotedPicture small picture={card.picture} alt={t('picture')} />
              {#if card.hasRival}<span class="tag unsure">{t('rival-tag')}</span>{/if}
              {#if card.note}<span class="tag unsure">{t(`note-${card.note}`)}</span>{/if}
              {#if card.flag}<span class="tag unsure">{t(`flag-${card.flag}`)}</span>{/if}
              {#if card.corrected}<span class="tag">{t('corrected')}</span>{/if}
              <ReviewTag state={card.reviewState} />
              <span class="tag">{t('series', { level: card.level })}</span>
            </li>
          {/each}
        </ul>
        {#if list.value.total > list.value.cards.length}<button onclick={() => (most += PAGE)}>
            {t('show-more')}
          </button>{/if}
      {/if}
    </section>
  </Page>
{/if}

{#if open === 'import'}
  <ImportDialog kind="cards" onclose={() => (open = null)} ondone={(report) => (search.deck = report.deck)} />
{:else if open === 'export' && list.value}
  <DeckExport decks={list.value.decks} start={search.deck} onclose={() => (open = null)} />
{:else if open === 'review' && list.value}
  <ReviewExport {search} total={list.value.total} onclose={() => (open = null)} />
{/if}

<style>
  button.link {
    color: var(--ink);
    font-weight: 400;
    text-decoration: none;
  }
  button.link:hover {
    text-decoration: underline;
  }
</style>
