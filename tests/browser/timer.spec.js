import { pause } from '../support/centre.js';
import { Board, button, expect, test } from '../support/fixtures.js';

async function atTimedCard(page, centre, answerSeconds) {
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(await centre.startGame([['Anna']], { answerSeconds }));
  await board.playTo('question');
  return board;
}

async function secondsShown(page) {
  return parseInt(await page.getByRole('timer').textContent());
}

test('when the time is up the game moves on, and no answer is logged', async ({ page, centre }) => {
  await atTimedCard(page, centre, 5);
  await expect(page.locator('.prompt')).toContainText('Time is up');
  expect(centre.table('answers')).toEqual([]);
});

test('a reload keeps the deadline of a timed card', async ({ page, centre }) => {
  await atTimedCard(page, centre, 60);
  await expect.poll(() => secondsShown(page)).toBeLessThan(58);
  const before = await secondsShown(page);
  await page.reload();
  expect(await secondsShown(page)).toBeLessThanOrEqual(before);
  await expect.poll(() => secondsShown(page)).toBeLessThan(before);
});

test('the time stands still while a dialog hides the card', async ({ page, centre }) => {
  const board = await atTimedCard(page, centre, 5);
  await button(page, 'Rules').click();
  await pause(9000);
  expect(await board.phase()).toBe('question');
  await page.keyboard.press('Escape');
  await expect(page.locator('.prompt')).toContainText('Time is up');
});
