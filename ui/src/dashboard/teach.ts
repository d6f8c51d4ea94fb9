import { call } from '../api/client';
import type { Filter } from '../api/types';
import { go, type Screen } from '../lib/shell.svelte';

/** Goes through the cards behind the advice. */
export async function teach(filter: Filter, back: Screen): Promise<void> {
  go({ name: 'study', title: 'teach-title', cards: await call('cards_to_teach', { filter }), back });
}
