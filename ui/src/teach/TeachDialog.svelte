<!-- Sets up a teaching round. It opens on what the advice names, so Enter is enough. -->
<script lang="ts">
  import Printer from '~icons/printer';
  import { call, save } from '../api/client';
  import type { Filter, OfferedSubject } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import Medium from '../components/Medium.svelte';
  import { TOPICS, typedCount } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';
  import { answered, loaded } from '../lib/loaded.svelte';
  import { attempt, go } from '../lib/shell.svelte';

  const { filter, onclose }: { filter: Filter; onclose: () => void } = $props();
  const menu = loaded(() => call('teaching_menu', { filter }));
  let place = $derived(menu.value?.advised ?? 0);
  let cards: number | null = $derived(menu.value?.usualCards ?? null);
  let phones = $state(true);
  let isStarting = false;
  const subject = $derived(menu.value?.subjects[place]?.subject);
  const count = $derived(typedCount(cards));
  const forecast = answered(async () => subject && call('teaching_forecast', { filter, subject, cards: count }));
  const offered = $derived(menu.value?.subjects.map((one, place) => ({ ...one, place })) ?? []);

  function optionName({ subject, name }: OfferedSubject): string {
    return subject.type === 'topic' ? t('teach-whole-topic', { topic: name }) : name;
  }

  async function start(): Promise<void> {
    if (!subject || !filter.class || isStarting) return;
    isStarting = true;
    const plan = { class: filter.class, subject, cards: count, phones };
    const round = await attempt(() => call('start_teaching', { plan }));
    isStarting = false;
    if (round) go({ name: 'teach', round });
  }
</script>

{#if menu.value}
  <Dialog title={t('teach-now')} {onclose}>
    <form class="stack" onsubmit={submitted(start)}>
      <p class="soft">{t('teach-about')}</p>
      <div class="row tight bottom">
        <label class="grow">
          {t('teach-subject')}
          <select bind:value={place}>
            {#each [...TOPICS, null] as topic (topic)}
              {const group = $derived(
                offered.filter(({ subject }) => ('topic' in subject ? subject.topic : null) === topic),
              )}
              {#if group.length}
                <optgroup label={t(topic ? `topic-${topic}` : 'teach-other')}>
                  {#each group as one (one.place)}<option value={one.place}>{optionName(one)}</option>{/each}
                </optgroup>
              {/if}
            {/each}
          </select>
        </label>
        <label>{t('teach-cards')}<input type="number" min="1" max={menu.value.mostCards} bind:value={cards} /></label>
      </div>
      <p aria-live="polite">
        <small>
          {#if forecast.value}
            {const { cards: count, missed, unseen } = $derived(forecast.value)}
            {t('teach-forecast', { count, missed, unseen })}
          {:else}{forecast.failure}{/if}
        </small>
      </p>
      <Medium bind:phones help={[t('teach-on-phones-help'), t('lesson-on-paper-help')]} />
      {#if filter.sample}<p class="note">{t('sample-read-only')}</p>{/if}
      <div class="row end">
        <button type="button" class="quiet" onclick={() => save({ type: 'slips' })}>
          <Printer />{t('print-slips')}
        </button>
        <button class="primary big" data-first disabled={filter.sample}>{t('start-game')}</button>
      </div>
    </form>
  </Dialog>
{/if}
