import { beforeEach, expect, test, vi } from 'vitest';
import { Link } from '../src/phone/link.svelte';
import { gameStatus } from '../src/phone/words';
import { backEnd, failure } from './support/back-end';

const ANSWER = { type: 'answer', card: 1, choice: 2 };
const IN_GAME = { revision: 1, reply: { type: 'game' } };

beforeEach(() => vi.useFakeTimers());

function untilCalledOff(signal) {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(new Error('called off'))));
}

/** A PC with a game on and no news, which meets each answer with the next of `outcomes`. */
function pcThatAnswers(...outcomes) {
  return backEnd((request, { address, signal }) => {
    if (request.type === 'answer') return outcomes.shift()(signal);
    return address.includes('after') ? untilCalledOff(signal) : IN_GAME;
  });
}

async function linkAfterAnswering() {
  const link = new Link('123456');
  await vi.advanceTimersByTimeAsync(0);
  link.send(ANSWER);
  await vi.advanceTimersByTimeAsync(0);
  return link;
}

test.for([
  ['offline', () => Promise.reject(new Error('no network'))],
  ['not-saved', () => Promise.reject(failure('not-saved'))],
])('an answer that meets %s is sent again until it is stored', async ([trouble, fail]) => {
  const requests = pcThatAnswers(fail, () => IN_GAME);
  const link = await linkAfterAnswering();
  expect(link).toMatchObject({ trouble, pending: ANSWER });
  await vi.advanceTimersByTimeAsync(1000);
  expect(link).toMatchObject({ trouble: null, pending: null });
  expect(requests.filter((request) => request.type === 'answer')).toEqual([ANSWER, ANSWER]);
});

test('an answer that a busy PC is slow to store is sent again, with no talk of a lost connection', async () => {
  const requests = pcThatAnswers(untilCalledOff, untilCalledOff);
  const link = await linkAfterAnswering();
  await vi.advanceTimersByTimeAsync(8500);
  expect(link).toMatchObject({ trouble: null, pending: ANSWER });
  expect(requests.filter((request) => request.type === 'answer')).toHaveLength(2);
});

test('an answer that is refused for good is not sent again', async () => {
  const requests = pcThatAnswers(() => Promise.reject(failure('bad-request')));
  await linkAfterAnswering();
  await vi.advanceTimersByTimeAsync(5000);
  expect(requests.filter((request) => request.type === 'answer')).toHaveLength(1);
});

test('a phone that the PC does not know is offered the names', async () => {
  backEnd(({ type }) =>
    type === 'names' ? { revision: 0, reply: { type } } : Promise.reject(failure('unknown-phone')),
  );
  const link = new Link('123456');
  await vi.advanceTimersByTimeAsync(0);
  expect(link).toMatchObject({ view: { type: 'names' }, trouble: null });
});

test('a phone that is told of the end asks no more', async () => {
  const requests = backEnd(() => ({ revision: 1, reply: { type: 'ended' } }));
  new Link('123456');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(requests).toHaveLength(1);
});

test('a reload keeps the token of its own code, and another code gets another', () => {
  backEnd(() => ({ revision: 1, reply: { type: 'ended' } }));
  const { token } = new Link('123456');
  expect(new Link('123456').token).toBe(token);
  expect(new Link('654321').token).not.toBe(token);
});

test('an answer counts as received only once the PC says so', () => {
  const game = { card: {}, mine: null, solution: null };
  expect(gameStatus(game, true)).toBe('Sending…');
  expect(gameStatus({ ...game, mine: 0 }, true)).toContain('Answer received');
});

test('no answer is not called a wrong one', () => {
  expect(gameStatus({ solution: {}, correct: null }, false)).toContain('You gave no answer');
});
