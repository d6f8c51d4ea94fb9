import { expect, test } from 'vitest';
import { blankText, languageOutOfStep, newCard, preview, removeOption } from '../src/cards/draft';
import { deckName } from '../src/lib/format';

const DECKS = [
  { name: '@builtin', isBuiltIn: true },
  { name: 'Brakes', isBuiltIn: false },
];

function text(...options) {
  return { ...blankText(0), options };
}

test('a new card goes into the deck on show, unless that is built in', () => {
  expect(newCard({ deck: 'Brakes' }, DECKS).deck).toBe('Brakes');
  expect(newCard({ deck: '@builtin' }, DECKS).deck).toBe('My cards');
});

test('only the built-in decks have their names translated', () => {
  expect(deckName('@test')).toBe('Test, form A');
  expect(deckName('@test-b')).toBe('Test, form B');
  expect(deckName('@home')).toBe('@home');
});

test('removing an option takes it from both languages, and the right one keeps its mark', () => {
  const card = { key: 2, el: text('α', 'β', 'γ'), en: text('a', 'b', 'c') };
  removeOption(card, 0);
  expect(card.el.options).toEqual(['β', 'γ']);
  expect(card.en.options[card.key]).toBe('c');
});

test('a card in one language previews in that language on either screen', () => {
  const { face } = preview({ key: 0, el: text('α', 'β'), en: null }).card;
  expect(face.en.options).toEqual(['α', 'β']);
});

test('a new card has no option marked as right, whichever option is removed', () => {
  const { card } = newCard({}, DECKS);
  const unmarked = card.key;
  removeOption(card, 0);
  expect(card.key).toBe(unmarked);
  expect(card.en.options[card.key]).toBeUndefined();
});

test.each([
  ['swapped in Greek alone', ['β', 'α'], ['a', 'b'], 'el'],
  ['swapped in English alone', ['α', 'β'], ['b', 'a'], 'en'],
  ['swapped in both', ['β', 'α'], ['b', 'a'], undefined],
  ['reworded', ['γ', 'β'], ['a', 'b'], undefined],
  ['typed again the other way round in Greek', ['Β.', 'Ά'], ['a', 'b'], 'el'],
])('options that were %s', (_, greek, english, outOfStep) => {
  const saved = { el: text('α', 'β'), en: text('a', 'b') };
  expect(languageOutOfStep(saved, { el: text(...greek), en: text(...english) })).toBe(outOfStep);
});
