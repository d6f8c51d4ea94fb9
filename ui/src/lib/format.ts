import type { MessageId } from '../api/messages';
import type { ClassRef, DeckName, Level, Tally, Topic } from '../api/types';
import { locale, t } from './i18n.svelte';

export const TOPICS: Topic[] = ['behaviour', 'maintenance', 'first-aid'];
export const LEVELS: Level[] = ['A', 'B'];

export const GAME_DECK: DeckName = '@builtin';
const LONGEST_UNBROKEN_NAME = 18;
const BUILT_IN_DECKS = new Map<DeckName, MessageId>([
  [GAME_DECK, 'deck-builtin'],
  ['@bank', 'deck-bank'],
  ['@test', 'deck-test'],
  ['@test-b', 'deck-test-b'],
]);

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function tally({ right, answers }: Tally): string {
  return answers ? t('tally', { right, answers }) : '–';
}

/** `when` is milliseconds, or a local date or time as the back end writes it. */
export function date(when: number | string, withTime = false): string {
  const moment = new Date(typeof when === 'string' && !when.includes('T') ? `${when}T00:00` : when);
  const style: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: withTime ? 'short' : undefined };
  return moment.toLocaleString(locale.language === 'el' ? 'el' : 'en-GB', style);
}

export function className(group: ClassRef): string {
  return group.name || t('class-unnamed');
}

export function deckName(deck: DeckName): string {
  const title = BUILT_IN_DECKS.get(deck);
  return title ? t(title) : deck;
}

/** An erased learner has no name. */
export function learnerName(name: string): string {
  return name || t('learner-erased');
}

/** A line breaks between two names, and within one only if it is too long to be kept together. */
export function nameList(names: string[]): string {
  return names.map((name) => (name.length > LONGEST_UNBROKEN_NAME ? name : name.replaceAll(' ', '\u00a0'))).join(', ');
}

export function someNames(names: string[], most: number): string {
  const shown = names.slice(0, most).join(', ');
  return names.length > most ? t('names-and-more', { names: shown, count: names.length - most }) : shown;
}

/** What was typed into a number field, as a count that the back end can read. */
export function typedCount(typed: number | null | undefined): number {
  return Math.min(Math.max(Math.round(typed ?? 0), 0), 9999);
}
