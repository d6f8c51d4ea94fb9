import { expect, test } from 'vitest';
import { secondsLeft } from '../src/play/countdown';

test('a running countdown counts from when it was started, not from when it was shown', () => {
  expect(secondsLeft({ millis: 30_000, since: 1000 }, 13_000)).toBe(18);
});

test('it shows 0 only when the time is up, and never less', () => {
  const countdown = { millis: 5000, since: 0 };
  expect(secondsLeft(countdown, 4999)).toBe(1);
  expect(secondsLeft(countdown, 5000)).toBe(0);
  expect(secondsLeft(countdown, 60_000)).toBe(0);
});

test('a held countdown stands still', () => {
  expect(secondsLeft({ millis: 7000, since: null }, 99_000)).toBe(7);
});

test('a screen whose last tick came before the start shows no extra time', () => {
  expect(secondsLeft({ millis: 7000, since: 5000 }, 4000)).toBe(7);
});
