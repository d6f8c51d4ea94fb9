import { pictureAddress } from '../api/client';
import type {
  Card,
  CardDetail,
  CardSearch,
  CardText,
  CardView,
  DeckSize,
  Face,
  Language,
  PictureChange,
  Solution,
} from '../api/types';
import { locale, t } from '../lib/i18n.svelte';

/** No option is marked as right, and the back end refuses the card until one is. */
const NO_KEY = 255;

export const LANGUAGES: Language[] = ['el', 'en'];

/** What the editor's fields hold. */
export interface Draft {
  card: Card;
  deck: string;
  pictureAddress: string | null;
}

/** An editor that was left with changes. */
export interface UnsavedCard {
  saved: CardDetail;
  draft: Draft;
  picture: PictureChange;
}

export function draftOf({ card, deck, picture }: CardDetail): Draft {
  return { card: structuredClone(card), deck: deck ?? '', pictureAddress: picture && pictureAddress(picture) };
}

export function blankText(options: number): CardText {
  return { question: '', options: Array<string>(options).fill(''), explanation: '', source: '', pictureAlt: '' };
}

/** In the deck and the pile that the list was showing. */
export function newCard({ deck, topic, level }: CardSearch, decks: DeckSize[]): CardDetail {
  const card: Card = {
    id: '',
    topic: topic ?? 'behaviour',
    level: level ?? 'A',
    skill: '',
    key: NO_KEY,
    picture: null,
    el: null,
    en: null,
  };
  card[locale.language] = blankText(4);
  const ownDeck = decks.find((one) => one.name === deck && !one.isBuiltIn);
  return {
    card,
    deck: ownDeck?.name ?? t('deck-own'),
    isBuiltIn: false,
    picture: null,
    corrected: false,
    retired: false,
    review: null,
    reviewState: null,
    hasNewerOriginal: false,
    note: null,
    remarkable: 0,
    version: null,
    rivals: [],
  };
}

export function texts(card: Card): CardText[] {
  return [card.el, card.en].filter((text) => text !== null);
}

/** In every language at once. The right option keeps its mark. */
export function removeOption(card: Card, id: number): void {
  for (const text of texts(card)) text.options.splice(id, 1);
  if (card.key !== NO_KEY && card.key > id) card.key -= 1;
}

/** Also if it was typed again with another case or punctuation, as an import would find it. */
function placeOf(option: string, options: string[]): number {
  if (options.includes(option)) return options.indexOf(option);
  const letters = (text: string): string =>
    text
      .normalize('NFD')
      .replace(/[^\p{L}\p{N}]/gu, '')
      .toUpperCase();
  return letters(option) ? options.map(letters).indexOf(letters(option)) : -1;
}

/** The language in which an option has moved to another place, while in the other language it has not. */
export function languageOutOfStep(saved: Card, card: Card): Language | undefined {
  /** For each option, the place that its text had; -1 for a new text. */
  const formerPlaces = (language: Language): number[] =>
    card[language]?.options.map((option) => placeOf(option, saved[language]?.options ?? [])) ?? [];
  const greek = formerPlaces('el');
  const english = formerPlaces('en');
  const place = greek.findIndex((former, at) => former >= 0 && ![-1, former, undefined].includes(english[at]));
  if (place < 0) return undefined;
  return greek[place] === place ? 'en' : 'el';
}

/** An unsaved card as the projector would show it. */
export function preview(card: Card): { card: CardView; solution: Solution } {
  const each = <T>(part: (text: CardText) => T): Record<Language, T> => ({
    el: part(card.el ?? card.en ?? blankText(0)),
    en: part(card.en ?? card.el ?? blankText(0)),
  });
  return {
    card: { topic: card.topic, level: card.level, picture: null, face: each<Face>((text) => text) },
    solution: { right: card.key, explanation: each((text) => text.explanation), source: each((text) => text.source) },
  };
}
