import { parse } from 'csv-parse/sync';
import { Board, button, downloadedCsv, expect, expectAccessible, pressAfresh, test } from '../support/fixtures.js';

test('a class plays a whole game by keyboard, debriefs, reads the dashboard and exports', async ({ page, centre }) => {
  await page.goto(await centre.serve());
  const board = new Board(page, centre);
  await board.start(['Μαρία', '<b>Nikos</b>']);
  let asked = 0;
  await board.playTo('podium', () => ++asked % 4 !== 1);
  await expect(page.getByRole('heading', { name: /Well ridden/ })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Debrief' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.locator('.option.right')).toHaveCount(1);
  await expect(page.locator('body')).not.toContainText(/Μαρία|Nikos/);
  await button(page, 'Back').click();
  await button(page, 'Home').click();

  await button(page, 'Progress').click();
  await expect(page.locator('.lead')).toContainText('Teach next:');
  await expect(button(page, '<b>Nikos</b>')).toBeVisible();
  await button(page, 'Reports and export').click();
  const { bytes } = await downloadedCsv(page, 'Answers');
  const rows = parse(bytes, { columns: true, bom: true });
  expect(bytes.toString()).toMatch(/^\uFEFF/);
  expect(rows.map((row) => row.correct).join('')).toBe('0111'.repeat(asked).slice(0, asked));
  expect(centre.table('games')).toMatchObject([{ status: 'finished', turns: String(asked), riders: '2' }]);
});

test('one learner races a computer by mouse, and a double click answers once', async ({ page, centre }) => {
  await page.goto(await centre.serve());
  const board = new Board(page, centre);
  await page.locator('.next').click();
  await page.getByRole('combobox').fill('Anna');
  await expect(button(page, 'Add a computer rider')).toBeHidden();
  await page.getByText('More options').click();
  await button(page, 'Add a computer rider').click();
  await button(page, 'Start').click();
  let asked = 0;
  for (let phase = await board.phase(); phase !== 'podium'; phase = await board.phase()) {
    if (phase === 'question') {
      asked += 1;
      const option = page.locator('.option').nth(await board.choice(true));
      await board.step(() => option.dblclick());
    } else {
      await board.step(() => page.locator('.prompt button').first().click());
    }
  }
  expect(centre.table('answers').map((row) => row.learner)).toEqual(Array(asked).fill('Anna'));
});

test('a remote plays a whole game, and Enter picks no answer by itself', async ({ page, centre }) => {
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(await centre.toCard(await centre.startGame([['Anna'], ['Nikos']], { board: 'short' })));
  await page.keyboard.press('Enter');
  await page.keyboard.press('b');
  await expectAccessible(page);
  expect(await board.phase()).toBe('question');
  expect(centre.table('answers')).toEqual([]);
  for (let phase = 'question'; phase !== 'podium'; phase = await board.phase()) {
    const downs =
      phase === 'question' ? (await board.choice(true)) + 1 : Number(['route', 'topic', 'shortcut'].includes(phase));
    await board.press(...Array(downs).fill('PageDown'), 'b');
  }
  expect(new Set(centre.table('answers').map((row) => row.correct))).toEqual(new Set(['1']));
});

test('the reveal explains the answer and the move, in either language', async ({ page, centre }) => {
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(await centre.toCard(await centre.startGame([['Anna']])));
  await board.answer(false);
  const card = centre.cards.find(({ id }) => id === centre.table('answers')[0].card);
  await expect(page.locator('.explanation')).toHaveText(card.en.explanation);
  await expect(page.locator('.prompt')).toContainText('The pawn goes back to Start');
  await expectAccessible(page);
  await page.getByTitle('Ελληνικά').click();
  await expect(page.locator('.option.right')).toContainText(card.el.options[0]);
  await board.press('Enter');
  await expectAccessible(page);
  await button(page, 'Κανόνες').click();
  await expect(page.getByRole('dialog')).toContainText('EXELIA');
  await expectAccessible(page);
});

test('pawns ride tile by tile, and a key skips the ride without answering', async ({ page, centre }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await centre.serve();
  const board = new Board(page, centre);
  await board.open(await centre.act(await centre.startGame([['Anna']])));
  await page.evaluate(() => {
    window.stops = 0;
    new MutationObserver((changes) => (window.stops += changes.length)).observe(document.querySelector('.pawn'), {
      attributes: true,
    });
  });
  await board.press('Enter');
  expect(await page.evaluate(() => window.stops)).toBe(
    Number(centre.sql("SELECT body ->> 'value' FROM events WHERE body LIKE '%rolled%'")),
  );
  await board.answer(false);
  await board.playTo('roll');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await pressAfresh(page, 'Enter');
  await expect(board.main).toHaveAttribute('data-phase', 'acting');
  await page.keyboard.press('1');
  expect(await board.phase()).toBe('question');
  expect(centre.table('answers')).toHaveLength(1);
});

test('names: no empty game, suggestions without accents, and namesakes', async ({ page, centre }) => {
  centre.addClass('Α1', ['Μαρία Παππά']);
  await page.goto(await centre.serve());
  await page.locator('.next').click();
  const field = page.getByRole('combobox', { name: "Rider's name" });
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('at least one');
  await field.fill('παππα');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Μαρία Παππά');
  await expectAccessible(page);
  await field.fill('');
  await page.keyboard.type('ΜΑΡΙΑ ΠΑΠΠΑ\nΜαρία Παππά\n');
  await expect(page.getByRole('alert')).toContainText('already playing');
  await page.getByRole('option', { name: /A new learner/ }).click();
  await page.keyboard.press('Enter');
  await expect(page.locator('.side li strong')).toHaveText(['Μαρία Παππά', 'Μαρία Παππά (2)']);
  expect(centre.table('learners')).toHaveLength(2);
});

test('the board shows all its tiles', async ({ page, centre }) => {
  await centre.serve();
  await new Board(page, centre).open(await centre.startGame([['Anna']], { board: 'standard' }));
  await expect(page.locator('.board .tile')).toHaveCount(89);
});
