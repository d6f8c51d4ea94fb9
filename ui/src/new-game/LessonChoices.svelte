<!-- All that a lesson asks beside its class: how long, and phones or paper. -->
<script lang="ts">
  import Printer from '~icons/printer';
  import Users from '~icons/users';
  import Wrench from '~icons/wrench';
  import { call, save } from '../api/client';
  import type { GameOptions, LearnerRef } from '../api/types';
  import Medium from '../components/Medium.svelte';
  import { typedCount } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import type { LineupDraft } from './lineup.svelte';
  import NameChip from './NameChip.svelte';

  /** A quick class gets through more cards than forecast. */
  const SPARE_BOXES = 1.3;

  interface Props {
    options: GameOptions;
    lineup: LineupDraft;
    /** Those who have a box to tick elsewhere on the page. */
    listed: LearnerRef[];
  }
  let { options = $bindable(), lineup, listed }: Props = $props();
  let typedMinutes = $state<number | null>(options.lessonMinutes);
  const learners = $derived(lineup.entrants.length);
  const others = $derived(
    lineup.entrants.filter(({ who }) => !('known' in who && listed.some(({ id }) => id === who.known))),
  );
  const forecast = loaded(() => call('lesson_forecast', { learners, options: { ...options } }));

  // With no number it would be a plain game, so an empty field counts as 0, which is refused.
  function setMinutes(minutes: number | null): void {
    typedMinutes = minutes;
    options.lessonMinutes = typedCount(minutes);
  }
</script>

<p>{t('lesson-about')}</p>
<label class="inline">
  <strong>{t('lesson-length')}</strong>
  <input type="number" min="10" max="180" step="5" bind:value={() => typedMinutes, setMinutes} />
</label>
<Medium bind:phones={options.phones} help={[t('lesson-on-phones-help'), t('lesson-on-paper-help')]} />
{#if forecast.value === null}
  <p class="note" role="alert">{t('lesson-length-wrong')}</p>
{:else if !learners}
  <p class="soft">{t('lesson-nobody')}</p>
{:else if forecast.value}
  {const { teams, stops, cards, hasCardsEnough } = $derived(forecast.value)}
  <p class="row tight"><Users />{t('lesson-teams', { learners, teams })}</p>
  {#if hasCardsEnough}
    <p class="row tight"><Wrench />{t('lesson-forecast', { stops, cards })}</p>
  {:else}
    <p class="note">{t('lesson-few-cards')}</p>
  {/if}
  {#if !options.phones}
    <button onclick={() => save({ type: 'slips', cards: Math.ceil(cards * SPARE_BOXES) })}>
      <Printer />{t('print-slips')}
    </button>
  {/if}
{/if}
{#if others.length}
  <div class="row">
    {#each others as picked, place (place)}
      <NameChip name={picked.name} onremove={() => lineup.change({ type: 'remove', picked })} />
    {/each}
  </div>
{/if}
