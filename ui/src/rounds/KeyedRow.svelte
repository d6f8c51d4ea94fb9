<script lang="ts">
  import { call } from '../api/client';
  import type { KeyedRow, Paper } from '../api/types';
  import Name from '../components/Name.svelte';
  import { t } from '../lib/i18n.svelte';
  import { failureText, tellOfChange } from '../lib/shell.svelte';

  interface Props {
    paper: Paper;
    row: KeyedRow;
    cards: number;
    onmove: (step: number) => void;
  }
  const { paper, row, cards, onmove }: Props = $props();
  let field = $state<HTMLInputElement>();
  let stored = $derived(row.marks);
  /** What was typed and is not stored. */
  let draft = $state<string | null>(null);
  let refusal = $state<string | null>(null);
  /** The numbers of the cards whose digit was not taken. */
  let leftOut = $state<number[]>([]);
  let isSending = false;

  const typed = $derived(draft ?? grouped(stored));
  const marks = $derived(typed.replace(/\s/g, ''));
  const isSaved = $derived(draft === null && stored !== '' && !leftOut.length);

  export function focus(): void {
    field?.focus();
    field?.select();
  }

  /** In tens, like the rows of a slip. */
  function grouped(row: string): string {
    return row.replace(/.{10}(?=.)/g, '$& ');
  }

  // The focus moves on at once and is never called back, or a fast typist's next slip would land here.
  async function store(): Promise<void> {
    if (draft === null || isSending) return;
    const sent = draft;
    isSending = true;
    try {
      const keyed = await call('key_in', { paper, learner: row.learner.id, marks });
      ({ marks: stored, leftOut } = keyed);
      refusal = null;
      if (draft === sent) draft = null;
      if (keyed.replaced) {
        tellOfChange(t('keyed-replaced', { name: row.learner.name, count: keyed.replaced }), keyed.change);
      }
    } catch (error) {
      refusal = failureText(error);
    }
    isSending = false;
    if (draft !== sent && document.activeElement !== field) await store();
  }

  function onKey(event: KeyboardEvent): void {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    onmove(step);
    if (document.activeElement !== field) return;
    field?.select();
    void store();
  }
</script>

<label class="inline">
  <span class="name"><Name name={row.learner.name} /></span>
  <input
    class="grow"
    inputmode="numeric"
    autocomplete="off"
    bind:this={field}
    aria-invalid={refusal !== null}
    bind:value={() => typed, (text) => (draft = text)}
    onkeydown={onKey}
    onblur={store}
  />
  <span class={['state tag', { secure: isSaved, weak: refusal, unsure: leftOut.length }]}>
    {#if refusal}{t('keyed-refused')}{:else if leftOut.length}{t('keyed-partly')}{:else if isSaved}{t(
        'saved',
      )}{:else}{marks.length}/{cards}{/if}
  </span>
</label>
{#if refusal}
  <p class="remark refusal" role="alert">{refusal}</p>
{:else if leftOut.length}
  <p class="remark" role="status">{t('keyed-left-out', { cards: leftOut.join(', ') })}</p>
{/if}

<style>
  .name {
    width: 13rem;
  }
  input {
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.12em;
  }
  .state {
    width: 9.5rem;
    text-align: center;
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
    background: var(--bad-tint);
  }
  .remark {
    margin: -0.4rem 0 0 13.5rem;
    font-size: 0.9rem;
  }
  .refusal {
    color: var(--bad);
  }
</style>
