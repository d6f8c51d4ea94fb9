import { expect, test, vi } from 'vitest';
import { follow } from '../src/api/follow';

/** Follows from revision 1 while the waits end as `outcomes` say, and returns what happened. */
async function followThrough(outcomes) {
  vi.useFakeTimers();
  const happened = [];
  const leaving = new AbortController();
  async function wait(seen) {
    happened.push(`wait past ${seen}`);
    const outcome = outcomes.shift();
    if (!outcomes.length) leaving.abort();
    if (outcome === 'lost') throw new Error('no connection');
    return outcome;
  }
  const onnews = () => happened.push('news');
  const onreturn = () => happened.push('return');
  const following = follow({ wait, onnews, onreturn }, 1, leaving.signal);
  await vi.runAllTimersAsync();
  await following;
  return happened;
}

test('a screen asks again only when the revision has moved', async () => {
  expect(await followThrough([1, 4, 4])).toEqual(['wait past 1', 'wait past 1', 'news', 'wait past 4']);
});

test('after a lost connection the screen announces itself before it waits again', async () => {
  expect(await followThrough(['lost', 1])).toEqual(['wait past 1', 'return', 'wait past 1']);
});

test('news that comes after the screen has left is dropped', async () => {
  expect(await followThrough([2])).toEqual(['wait past 1']);
});
