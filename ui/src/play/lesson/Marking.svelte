<!-- The end of a pit stop on paper: the right answers, and one number for each team. -->
<script lang="ts">
  import type { Action, GameView, StopView } from '../../api/types';
  import Dialog from '../../components/Dialog.svelte';
  import Pawn from '../../components/Pawn.svelte';
  import QuizCard from '../../components/QuizCard.svelte';
  import { locale, t } from '../../lib/i18n.svelte';
  import { submitted } from '../../lib/keys';
  import { shell } from '../../lib/shell.svelte';
  import { riderName } from '../words';
  import Sheet from './Sheet.svelte';

  const { view, stop, act }: { view: GameView; stop: StopView; act: (action: Action) => unknown } = $props();
  const totals: (number | null)[] = $state([]);
  let form = $state<HTMLFormElement>();
  const explained = $derived(stop.key.find(([number]) => number === shell.page));

  function emptyField(): HTMLInputElement | undefined {
    return [...(form?.querySelectorAll('input') ?? [])].find((field) => !field.value);
  }

  // After the play screen has taken the focus for its new step.
  $effect(() => {
    const waiting = setTimeout(() => emptyField()?.focus());
    return () => clearTimeout(waiting);
  });

  function moveOnByEnter(event: KeyboardEvent): void {
    const next = emptyField();
    if (event.key !== 'Enter' || !next) return;
    event.preventDefault();
    next.focus();
  }

  function score(): void {
    act({ type: 'score-stop', right: stop.teams.map((_, seat) => totals[seat] ?? 0) });
  }
</script>

<Sheet title={t('stop-key')}>
  {#snippet aside()}{t('stop-key-help')}{/snippet}
  <ol class={['plain', { crowded: stop.key.length > 16 }]} style:--rows={Math.ceil(stop.key.length / 2)}>
    {#each stop.key as entry (entry[0])}
      {const [number, { card, solution }] = $derived(entry)}
      <li>
        <button onclick={() => (shell.page = number)}>
          <span class="number">{number}.</span><b>{solution.right + 1}</b>
          <span class="answer">{card.face[locale.language].options[solution.right]}</span>
        </button>
      </li>
    {/each}
  </ol>
  <form class="row for-instructor" bind:this={form} onsubmit={submitted(score)}>
    {#each stop.teams as { possible }, seat (seat)}
      {#if possible}
        <label class="inline">
          <Pawn {seat} />
          <input
            type="number"
            required
            min="0"
            max={possible}
            aria-label={t('stop-total-label', { team: riderName(view, seat) })}
            bind:value={totals[seat]}
            onkeydown={moveOnByEnter}
          />
          {t('stop-total-of', { of: possible })}
        </label>
      {/if}
    {/each}
    <button class="primary big">{t('stop-ride-now')}</button>
  </form>
</Sheet>

{#if explained}
  {const [number, { card, solution }] = $derived(explained)}
  <Dialog wide title={t('card-number', { number })} onclose={() => (shell.page = 0)}>
    <div class="explained"><QuizCard {card} {solution} /></div>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), auto);
    gap: 0.2em 0.8em;
    font-size: 1.5rem;
  }
  .crowded {
    font-size: 1rem;
  }
  ol button {
    justify-content: start;
    width: 100%;
    height: 2em;
    min-height: 0;
    padding: 0 0.4em;
    border-color: var(--line);
    text-align: left;
  }
  .number {
    flex: none;
    width: 1.9em;
    color: var(--soft);
    text-align: right;
  }
  b {
    flex: none;
    width: 1.5em;
    border-radius: 0.4em;
    background: var(--good);
    color: #fff;
    text-align: center;
  }
  .answer {
    max-height: 2.3em;
    overflow: hidden;
    font-size: 0.65em;
    line-height: 1.15;
  }
  form {
    justify-content: space-between;
    font-size: 1.2rem;
  }
  input {
    width: 4em;
  }
  .explained {
    height: 32rem;
  }
</style>
