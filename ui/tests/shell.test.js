import { expect, test, vi } from 'vitest';
import { call } from '../src/api/client';
import { attempt, hashOf, screenOf, shell } from '../src/lib/shell.svelte';
import { backEnd, failure } from './support/back-end';

test.for([{ name: 'play', game: 'g' }, { name: 'test', round: 'r' }, { name: 'test' }])(
  '%o outlasts a reload',
  (screen) => {
    expect(screenOf(hashOf(screen))).toEqual(screen);
  },
);

test('a reload of any other screen leads home', () => {
  expect(screenOf(hashOf({ name: 'dashboard' }))).toEqual({ name: 'home' });
});

test('requests that meet the lock share one question for the PIN, and are then sent again', async () => {
  let isLocked = true;
  const requests = backEnd(({ type }) => (isLocked ? Promise.reject(failure('locked')) : type));
  const replies = Promise.all([call('centre'), call('backups')]);
  await vi.waitUntil(() => requests.length === 2 && shell.pinPrompt);
  isLocked = false;
  shell.pinPrompt(true);
  expect(await replies).toEqual(['centre', 'backups']);
  expect(shell.pinPrompt).toBeNull();
});

test('declining to give the PIN shows no error', async () => {
  backEnd(() => Promise.reject(failure('locked')));
  const reply = attempt(() => call('centre'));
  await vi.waitUntil(() => shell.pinPrompt);
  shell.pinPrompt(false);
  expect(await reply).toBeUndefined();
  expect(shell.message).toBeNull();
});
