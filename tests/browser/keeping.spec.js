import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Centre } from '../support/centre.js';
import { Board, button, expect, expectAccessible, test } from '../support/fixtures.js';

const names = (centre) => centre.table('learners').map((row) => row.learner);

async function fillIn(page, texts) {
  for (const [place, text] of texts.entries()) await page.getByRole('dialog').locator('input').nth(place).fill(text);
  await page.keyboard.press('Enter');
}

test('a PIN is offered, locks at once and when idle, spares play, and yields to its recovery code', async ({
  page,
  centre,
}) => {
  centre.run('--lang', 'en', 'demo', '--learners', '2', '--games', '1');
  await page.clock.install();
  await page.goto(await centre.serve());
  await button(page, 'Progress').click();
  await button(page, 'Set a PIN').click();
  await fillIn(page, ['2468', '2468']);
  const code = await page.locator('.code').textContent();
  await button(page, 'I have written it down').click();
  await button(page, 'Progress').click();
  await page.getByLabel('Type the PIN').fill('2468');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Anna A.')).toBeVisible();
  await page.clock.runFor(5 * 60_000 + 1000);
  await button(page, 'Progress').click();
  await page.getByLabel('Type the PIN').fill('1111');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('wrong');
  await expect(page.locator('main')).not.toContainText('Anna');
  await expectAccessible(page);
  await button(page, 'I forgot it').click();
  await fillIn(page, [code.toLowerCase(), '1357', '1357']);
  await button(page, 'I have written it down').click();
  await expect(button(page, 'Anna A.')).toBeVisible();

  await button(page, 'Back').click();
  await new Board(page, centre).start(['Zoe']);
  await new Board(page, centre).chooseFromMenu('Pause for another day');
  await button(page, 'Progress').click();
  await expect(page.getByLabel('Type the PIN')).toBeVisible();
});

test('a merge is described first, a restore can be undone, and a learner erased', async ({ page, centre }) => {
  const other = new Centre();
  other.addClass('Spring', ['Anna', 'Nikos']);
  other.run('backup', join(centre.folder, 'other.db'));
  await other.close();
  centre.addClass('Spring', ['Anna']);
  await page.goto(await centre.serve());
  await button(page, 'Settings').click();
  await page.locator('input[aria-label^="Merge"]').setInputFiles(join(centre.folder, 'other.db'));
  await expect(page.getByRole('dialog')).toContainText(
    /will add learners: 2, classes: 0.*separately on both PCs: Anna/,
  );
  expect(names(centre)).toEqual(['Anna']);
  await button(page, 'Merge').click();
  await page.getByText('Backups on this PC: 2').click();
  await expectAccessible(page);
  for (const [reason, expected] of [
    ['before a merge', ['Anna']],
    ['before a restore', ['Anna', 'Anna', 'Nikos']],
  ]) {
    await button(page.getByRole('listitem').filter({ hasText: reason }), 'Restore').click();
    await button(page.getByRole('dialog'), 'Restore').click();
    await expect.poll(() => names(centre)).toEqual(expected);
  }

  await button(page, 'Back').click();
  await button(page, 'Classes').click();
  await button(page, 'Nikos').click();
  await page.getByText('Personal data').click();
  await button(page, 'Erase for good').click();
  await button(page, 'Erase for good').click();
  await expect(page.getByRole('dialog')).toContainText('Out of the app');
  expect(names(centre)).toEqual(['Anna', 'Anna']);
});

test('a damaged database is set aside at start, and the newest good backup is offered', async ({ page, centre }) => {
  centre.addClass('Spring', ['Anna']);
  const damaged = readFileSync(join(centre.data, 'cyclovet.db')).fill(7, 8192, 40_000);
  writeFileSync(join(centre.data, 'cyclovet.db'), damaged);
  await page.goto(await centre.serve());
  const [kept] = (await page.getByRole('alert').textContent()).match(/damaged-\S+\.db/);
  expect(readFileSync(join(centre.data, 'backups', kept)).equals(damaged)).toBe(true);
  await button(page, 'Restore').click();
  await button(page.getByRole('dialog'), 'Restore').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(names(centre)).toEqual(['Anna']);
});

test('the guide opens in the app with its pictures and the licences', async ({ page, centre }) => {
  await page.goto(await centre.serve({ language: 'el' }));
  await button(page, 'Οδηγός').click();
  await expect(page.locator('article h2')).toHaveCount(8);
  await expect
    .poll(() =>
      page
        .locator('article img')
        .first()
        .evaluate((picture) => picture.naturalWidth),
    )
    .toBeGreaterThan(0);
  await expectAccessible(page);
  await page.getByText('Άδειες χρήσης').last().click();
  await expect(page.locator('pre')).toContainText('rusqlite');
});

test('a game that is open follows a restore made on the command line', async ({ page, centre }) => {
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(await centre.toCard(await centre.startGame([['Anna']])));
  const question = await page.locator('.question').textContent();
  centre.run('backup', join(centre.folder, 'earlier.db'));
  await board.answer(false);
  await board.step(() => centre.run('restore', join(centre.folder, 'earlier.db')));
  await expect(page.locator('.question')).toHaveText(question);
  await board.answer(true);
  expect(centre.table('answers')).toMatchObject([{ correct: '1' }]);
});

test('a game that a restore takes away leaves the screen, with a word of why', async ({ page, centre }) => {
  centre.addClass('Spring', ['Anna']);
  centre.run('backup', join(centre.folder, 'earlier.db'));
  await centre.serve();
  await new Board(page, centre).open(await centre.startGame([['Nikos']]));
  centre.run('restore', join(centre.folder, 'earlier.db'));
  await expect(button(page, 'New game')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('game');
});

test('a server that is told to stop leaves every answer in the one file, and in a backup', async ({ centre }) => {
  await centre.serve();
  await centre.act(await centre.toCard(await centre.startGame([['Anna']])));
  await centre.kill('SIGTERM');
  expect(centre.answersInFiles()).toEqual({ data: 1, newestBackup: 1 });
});
