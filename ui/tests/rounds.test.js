import { expect, test } from 'vitest';
import { OpenHand } from '../src/rounds/hand.svelte';
import { testToShow } from '../src/rounds/tests';
import { backEnd, failure } from './support/back-end';

const FIRST = { id: 'round', done: 0, card: 'first', cardNumber: 1, feedback: null };
const SECOND = { id: 'round', done: 1, card: 'second', cardNumber: 2, feedback: null };

test('an answer names its round, its learner and its card', async () => {
  const requests = backEnd(() => SECOND);
  await new OpenHand('anna', FIRST).answer(2, 900);
  expect(requests).toEqual([
    { type: 'answer_round', round: 'round', learner: 'anna', pick: { card: 1, choice: 2, millis: 900 } },
  ]);
});

test('an answered card with feedback stays until the learner goes on', async () => {
  backEnd(() => ({ ...SECOND, feedback: { card: 'first' } }));
  const hand = new OpenHand('anna', FIRST);
  await hand.answer(0, 900);
  expect(hand.shown).toMatchObject({ number: 1, card: 'first' });
  hand.goOn();
  expect(hand.shown).toEqual({ number: 2, card: 'second', feedback: null });
});

test('without feedback, as in a test, the next card follows at once', async () => {
  backEnd(() => SECOND);
  const hand = new OpenHand('anna', FIRST);
  await hand.answer(0, 900);
  expect(hand.shown).toMatchObject({ number: 2, card: 'second' });
});

test('an answer that was not saved leaves its card open', async () => {
  backEnd(() => Promise.reject(failure('cannot-write')));
  const hand = new OpenHand('anna', FIRST);
  await hand.answer(0, 900);
  expect(hand.shown).toEqual({ number: 1, card: 'first', feedback: null });
});

const NEWER = { id: 'newer', class: { id: 'spring' } };
const OLDER = { id: 'older', class: { id: 'autumn' } };

test('the test asked for shows, or else the newest', () => {
  expect(testToShow([NEWER, OLDER], null, 'older')).toBe(OLDER);
  expect(testToShow([NEWER, OLDER], null, 'finished')).toBe(NEWER);
});

test('picking a class shows its own test or none', () => {
  expect(testToShow([NEWER, OLDER], 'spring', 'older')).toBe(NEWER);
  expect(testToShow([NEWER, OLDER], 'winter', 'older')).toBeUndefined();
});
