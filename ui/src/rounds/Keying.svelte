<script lang="ts">
  import { call } from '../api/client';
  import type { GameId, Paper, RoundId } from '../api/types';
  import RecentChanges from '../changes/RecentChanges.svelte';
  import Page from '../components/Page.svelte';
  import { className, date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { go } from '../lib/shell.svelte';
  import KeyedRow from './KeyedRow.svelte';

  /** With no `test`, it is a game's slips that are keyed in. It returns to the page of a `lesson`. */
  const { test, lesson }: { test?: RoundId; lesson?: GameId } = $props();
  const games = loaded(async () => (test || lesson ? [] : call('recent_games')));
  let picked = $state<GameId>();
  const game = $derived(lesson ?? picked ?? games.value?.[0]?.id);
  const sheet = loaded(async () => {
    const paper = paperToKey();
    return paper && { paper, ...(await call('keying', { paper })) };
  });
  const fields: KeyedRow[] = $state([]);

  function paperToKey(): Paper | null {
    if (test) return { sheets: test };
    return game ? { slips: game } : null;
  }

  $effect(() => fields[0]?.focus());
</script>

<Page
  title={t(test ? 'key-in-sheets' : 'key-in-slips')}
  onback={() => go(lesson ? { name: 'lesson-end', game: lesson } : { name: 'test', round: test })}
>
  {#snippet tools()}<RecentChanges />{/snippet}

  <section class="panel stack">
    {#if games.value?.length}
      <label class="inline">
        {t('game')}
        <select bind:value={() => game, (id) => (picked = id)}>
          {#each games.value as one (one.id)}
            <option value={one.id}>
              {className(one.class)} · {date(one.playedAt, true)} · {t('turns-played', { count: one.turns })}
            </option>
          {/each}
        </select>
      </label>
    {:else if games.value && !test && !lesson}
      <p>{t('no-games')}</p>
    {/if}
    {#if sheet.value}
      {const { paper, cards, form, rows } = $derived(sheet.value)}
      <p>{t('keying-help', { cards })} {form ? t('keying-form', { form }) : t('keying-slips-help')}</p>
      {#key JSON.stringify(paper)}
        {#each rows as row, place (row.learner.id)}
          <KeyedRow bind:this={fields[place]} {paper} {row} {cards} onmove={(step) => fields[place + step]?.focus()} />
        {/each}
      {/key}
    {/if}
  </section>
</Page>
