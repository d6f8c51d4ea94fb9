<script lang="ts">
  import { call } from '../api/client';
  import type { LearnerRef, Paper } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { attempt, shell } from '../lib/shell.svelte';

  interface Props {
    paper: Paper;
    learner: LearnerRef;
    cards: number;
    stored: string;
    onmove: (step: number) => void;
  }
  let { paper, learner, cards, stored, onmove }: Props = $props();
  let field = $state<HTMLInputElement>();
  let typed = $derived(grouped(stored));
  const marks = $derived(typed.replace(/\s/g, ''));

  export function focus(): void {
    field?.focus();
  }

  /** In tens, like the rows of a slip. */
  function grouped(row: string): string {
    return row.replace(/.{10}(?=.)/g, '$& ');
  }

  // The focus moves on at once, so that a fast typist's next key is not lost. A refused row calls it back.
  async function store(): Promise<void> {
    const sent = marks;
    if (sent === stored) return;
    shell.message = null;
    const reply = await attempt(() => call('key_in', { paper, learner: learner.id, marks: sent }));
    if (reply === undefined) focus();
    else stored = sent;
  }

  function onKey(event: KeyboardEvent): void {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    onmove(step);
    if (document.activeElement === field) void store();
  }
</script>

<label class="inline">
  <span class="name">{learner.name}</span>
  <input
    class="grow"
    inputmode="numeric"
    autocomplete="off"
    bind:this={field}
    bind:value={typed}
    onkeydown={onKey}
    onchange={store}
  />
  <span class={['state tag', { secure: marks && marks === stored }]}>
    {marks && marks === stored ? t('saved') : `${marks.length}/${cards}`}
  </span>
</label>

<style>
  .name {
    width: 13rem;
  }
  input {
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.12em;
  }
  .state {
    width: 7.5rem;
    text-align: center;
  }
</style>
