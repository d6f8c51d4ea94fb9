import { expect, test } from 'vitest';
import { NameEntry } from '../src/components/name-entry.svelte';
import { shell } from '../src/lib/shell.svelte';
import { backEnd } from './support/back-end';

const MARIA = { learner: { id: 'maria', name: 'Maria Sample' }, isTaken: false };
const MARIOS = { learner: { id: 'marios', name: 'Marios Sample' }, isTaken: true };

/** Only "mari" is doubtful. Picking takes a while, as it does when the back end seats the learner. */
function field(setting = {}) {
  const requests = backEnd(({ type, typed }) => {
    const suggestions = [MARIA, MARIOS];
    if (type === 'suggest') return suggestions;
    if (typed.text === 'mari') return { type: 'doubtful', doubt: 'perhaps', suggestions };
    return { type: 'clear', picked: { who: { new: typed.text }, name: typed.text } };
  });
  const taken = [];
  const happened = [];
  async function onpick(picked) {
    await new Promise((resume) => setTimeout(resume));
    taken.push(picked);
    happened.push(picked.name);
  }
  const onempty = () => happened.push('start');
  const onlist = (count) => happened.push(`expect ${count}`);
  const entry = new NameEntry(() => ({ class: null, knownOnly: false, taken, onpick, onempty, onlist, ...setting }));
  function type(...lines) {
    for (const line of lines) {
      entry.text = line;
      entry.enter();
    }
  }
  return { entry, type, requests, happened, taken };
}

test('names typed faster than they are looked up go in in order, before the game starts', async () => {
  const { entry, type, happened } = field();
  type('Anna', 'Ben', '');
  await entry.settle();
  expect(happened).toEqual(['Anna', 'Ben', 'start']);
});

test('each name is looked up knowing who came before it', async () => {
  const { entry, type, requests } = field();
  type('Anna', 'Anna');
  await entry.settle();
  expect(requests[1].typed.taken).toMatchObject([{ name: 'Anna' }]);
});

test('a doubtful name comes back into the field, and the game does not start without it', async () => {
  const { entry, type, happened } = field();
  type('mari', '');
  await entry.settle();
  expect(entry.text).toBe('mari');
  expect(shell.message.text).toContain('Is mari somebody already in the class?');
  expect(happened).toEqual([]);
});

test('those who are in already are not offered, and a new learner is offered last', async () => {
  const { entry } = field();
  entry.text = 'mari';
  await entry.lookUp();
  expect(entry.choices).toEqual([MARIA, null]);
});

test('where only a known learner will do, no new one is offered', async () => {
  const { entry } = field({ knownOnly: true });
  entry.text = 'mari';
  await entry.lookUp();
  expect(entry.choices).toEqual([MARIA]);
});

test('the highlight starts from either end and goes round', async () => {
  const { entry, taken } = field();
  entry.text = 'mari';
  await entry.lookUp();
  entry.moveHighlight(-1);
  expect(entry.highlighted).toBe(1);
  entry.moveHighlight(1);
  entry.choose(entry.highlighted);
  await entry.settle();
  expect(taken).toEqual([{ who: { known: 'maria' }, name: 'Maria Sample' }]);
});

test('a pasted list is announced, and loses its empty rows and its tabs', async () => {
  const { entry, happened } = field();
  expect(entry.pasteList('Anna\tSample\r\n\r\n Ben \r\n')).toBe(true);
  await entry.settle();
  expect(happened).toEqual(['expect 2', 'Anna Sample', 'Ben']);
});

test('one pasted name is left to the field', () => {
  expect(field().entry.pasteList('Anna\n')).toBe(false);
});
