import { teamsOf } from '../support/centre.js';
import { Board, button, expect, expectAccessible, paste, test } from '../support/fixtures.js';

async function atFirstCard(page, centre, seats, options) {
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(await centre.toCard(await centre.startGame(seats, options)));
  return board;
}

test('those present are dealt into teams whose members answer in turn', async ({ page, centre }) => {
  centre.addClass('Spring', teamsOf(17).flat());
  await page.goto(await centre.serve());
  await page.locator('.next').click();
  await button(page, 'Everybody').click();
  await page.getByRole('checkbox', { name: 'Learner 17' }).uncheck();
  await page.getByText('More options').click();
  await expectAccessible(page);
  await button(page, 'Start').click();

  const board = new Board(page, centre);
  for (let turn = 0; turn < 8; turn++) {
    await board.playTo('question');
    if (turn === 0) await board.press('h');
    await board.answer(false);
  }
  const answers = centre.table('answers');
  expect(new Set(answers.map((row) => row.learner)).size).toBe(8);
  expect(answers.map((row) => row.mode)).toEqual(['team', ...Array(7).fill('turn')]);
  expect(centre.table('games')).toMatchObject([{ riders: '4' }]);
  expect(centre.sql('SELECT count(*) FROM attendance')).toBe('16');
});

test('a latecomer joins and somebody who leaves is skipped', async ({ page, centre }) => {
  const board = await atFirstCard(page, centre, [['Anna', 'Nikos']]);
  await button(page, 'Pause, players and more').click();
  await board.step(() => page.getByRole('checkbox', { name: 'Anna' }).click());
  await page.getByRole('combobox', { name: 'Somebody came late' }).fill('Zoe');
  await board.step(() => button(page, 'Add').click());
  await expect(page.getByText(/Zoe rides with the .*, on pawn 1/)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  for (let turn = 0; turn < 3; turn++) {
    await board.playTo('question');
    await board.answer(false);
  }
  expect(centre.table('answers').map((row) => row.learner)).toEqual(['Nikos', 'Zoe', 'Nikos']);
});

test('past the time limit the round is played out, and the podium shows three', async ({ page, centre }) => {
  await centre.serve();
  const view = await centre.toCard(await centre.startGame(teamsOf(5), { limitMinutes: 10 }));
  await centre.kill();
  centre.sql('UPDATE events SET played_ms = 601000');
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(view);
  await board.playTo('podium');
  await expect(page.locator('.block')).toHaveCount(3);
  await button(page, 'Debrief').click();
  await button(page, 'Back').click();
  await expect(page.locator('.block')).toHaveCount(3);
  expect(centre.table('games')).toMatchObject([{ status: 'finished', turns: '5' }]);
});

test('undo voids the answer and draws a new card, and a card can be swapped', async ({ page, centre }) => {
  const board = await atFirstCard(page, centre, [['Anna']]);
  const seen = new Set([await page.locator('.question').textContent()]);
  await board.answer(false);
  await board.press('u');
  seen.add(await page.locator('.question').textContent());
  await board.step(() => button(page, 'Another card').click());
  seen.add(await page.locator('.question').textContent());
  expect(seen.size).toBe(3);
  expect(await board.phase()).toBe('question');
  expect(centre.table('answers')).toEqual([]);
});

test('a disputed answer is accepted or voided, and its card waits for review', async ({ page, centre }) => {
  const board = await atFirstCard(page, centre, [['Anna']]);
  for (const ruling of ['Void the card and draw another', 'Accept this answer as right']) {
    await board.answer(false);
    await button(page, 'Source and dispute').click();
    const card = centre.cards.find(({ id }) => id === centre.table('answers')[0].card);
    await expect(page.getByRole('dialog')).toContainText(card.en.source);
    await board.step(() => button(page, ruling).click());
  }
  await expect(page.getByRole('img', { name: '1 supply' })).toBeVisible();
  await expect(page.locator('.missed .mark')).toHaveText('Accepted');
  expect(centre.table('answers')).toMatchObject([{ correct: '1' }]);
  expect(centre.run('--lang', 'en', 'check')).toContain('sound');

  await board.chooseFromMenu('Pause for another day');
  await button(page, 'Cards').click();
  await button(page, 'Disputed or flagged').click();
  await expect(page.getByText('Disputed in a game')).toHaveCount(2);
});

test('several games wait, and Enter resumes the latest at its card', async ({ page, centre }) => {
  await centre.serve();
  await centre.startGame([['Anna']]);
  const latest = await centre.toCard(await centre.startGame([['Nikos']]));
  await page.goto(centre.address);
  await expect(button(page, '2 games waiting')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.question')).toHaveText(latest.card.face.en.question);
});

test('a pasted list becomes teams, and a first name alone is asked about', async ({ page, centre }) => {
  centre.addClass('Spring', ['Maria Sample']);
  await page.goto(await centre.serve());
  await page.locator('.next').click();
  const field = page.getByRole('combobox').first();
  const rows = teamsOf(16)
    .flat()
    .map((name) => name.replace(' ', '\tWithaverylongsurname'));
  await paste(field, rows.join('\r\n'));
  await expect(page.locator('.chip')).toHaveCount(16);
  await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
  await field.fill('maria');
  await field.press('Enter');
  await expect(page.getByText('Is maria somebody already in the class?')).toBeVisible();
  await page.getByRole('option', { name: 'Maria Sample' }).click();
  await button(page, 'Start').click();
  await new Board(page, centre).phase();
  expect(centre.table('learners')).toHaveLength(17);
  expect(centre.table('games')).toMatchObject([{ riders: '4' }]);
});
