<script lang="ts">
  import { call } from '../api/client';
  import type { Paper } from '../api/types';
  import RecentChanges from '../changes/RecentChanges.svelte';
  import Page from '../components/Page.svelte';
  import { className, date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { go, type Screen } from '../lib/shell.svelte';
  import KeyedRow from './KeyedRow.svelte';

  /** With no `paper`, the instructor picks one of the recent games and teaching rounds. */
  const { paper: given, back }: { paper?: Paper; back: Screen } = $props();
  const recent = loaded(async () => (given ? [] : call('recent_slips')));
  let picked = $state(0);
  const sheet = loaded(async () => {
    const paper = given ?? recent.value?.[picked]?.paper;
    return paper && { paper, ...(await call('keying', { paper })) };
  });
  const fields: KeyedRow[] = $state([]);

  $effect(() => fields[0]?.focus());
</script>

<Page title={t(sheet.value?.form ? 'key-in-sheets' : 'key-in-slips')} onback={() => go(back)}>
  {#snippet tools()}<RecentChanges />{/snippet}

  <section class="panel stack">
    {#if recent.value?.length}
      <label class="inline">
        {t('chart-lesson')}
        <select bind:value={picked}>
          {#each recent.value as one, place (place)}
            <option value={place}>{className(one.class)} · {date(one.playedAt, true)} · {one.about}</option>
          {/each}
        </select>
      </label>
    {:else if recent.value && !given}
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
