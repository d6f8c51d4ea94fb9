import { expect, test } from 'vitest';
import { followRemote, isGoOn } from '../src/lib/keys';

function goesOn(...codes) {
  return codes.map((code) => {
    const press = new KeyboardEvent('keydown', { code, key: code });
    followRemote(press);
    return isGoOn(press);
  });
}

test("every press of a remote's start button confirms, though every second one is an Escape", () => {
  expect(goesOn('F5', 'Escape', 'F5', 'PageDown', 'Escape')).toEqual([true, true, true, false, true]);
});

test('an Escape from the keyboard confirms nothing', () => {
  expect(goesOn('Escape')).toEqual([false]);
  expect(goesOn('F5', 'Digit1', 'Escape')).toEqual([true, false, false]);
  expect(goesOn('F5', 'Escape', 'Escape')).toEqual([true, true, false]);
});
