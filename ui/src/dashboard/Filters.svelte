<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Classes, Filter, Mode } from '../api/types';
  import ClassSelect from '../components/ClassSelect.svelte';
  import { t } from '../lib/i18n.svelte';

  const MODES: Mode[] = ['turn', 'class', 'stop', 'teach', 'test', 'imported', 'team', 'practice', 'rushed'];

  interface Props {
    filter: Filter;
    /** Those that count unless the filter names others. */
    usualModes: Mode[];
    /** With none, no class can be picked. */
    classes?: Classes;
    /** Whether the page goes by dates. */
    hasDates: boolean;
    children: Snippet;
  }
  let { filter = $bindable(), usualModes, classes, hasDates, children }: Props = $props();
  let isOpen = $state(false);
  const isFiltered = $derived(Boolean(filter.from || filter.to || filter.modes));

  function count(mode: Mode, isCounted: boolean): void {
    const others = (filter.modes ?? usualModes).filter((other) => other !== mode);
    filter.modes = isCounted ? [...others, mode] : others;
  }

  /** A year is typed digit by digit, and filters only once it is whole. */
  function day(typed: string): string | null {
    return /^[12]\d{3}-/.test(typed) ? typed : null;
  }
</script>

<div class="row">
  {@render children()}
  <span class="grow"></span>
  {#if classes}<ClassSelect classes={classes.classes} archived={classes.archived} bind:value={filter.class} />{/if}
  <button
    class={{ primary: isFiltered }}
    disabled={!hasDates}
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    {t(isFiltered ? 'filters-on' : 'filters')}
  </button>
</div>
{#if isOpen && hasDates}
  <div class="panel row bottom">
    {#each ['from', 'to'] as const as end (end)}
      <label>
        {t(`date-${end}`)}<input
          type="date"
          value={filter[end]}
          onchange={(event) => (filter[end] = day(event.currentTarget.value))}
        />
      </label>
    {/each}
    <button disabled={!isFiltered} onclick={() => (filter = { ...filter, from: null, to: null, modes: null })}>
      {t('filters-clear')}
    </button>
    <details class="grow" open={untrack(() => filter.modes !== null)}>
      <summary>{t('modes')}</summary>
      <div class="row">
        {#each MODES as mode (mode)}
          <label class="inline">
            <input
              type="checkbox"
              bind:checked={() => (filter.modes ?? usualModes).includes(mode), (isCounted) => count(mode, isCounted)}
            />
            {t(`mode-${mode}`)}
          </label>
        {/each}
      </div>
    </details>
  </div>
{/if}

<style>
  .panel {
    gap: 1rem;
  }
  details .row {
    gap: 0.4rem 1rem;
  }
</style>
