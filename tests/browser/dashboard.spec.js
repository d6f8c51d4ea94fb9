import { button, downloaded, expect, expectAccessible, test } from '../support/fixtures.js';

test('an empty dashboard offers a sample class that stays out of the real data', async ({ page, centre }) => {
  await page.goto(await centre.serve());
  await button(page, 'Progress').click();
  await button(page, 'See a made-up class').click();
  await expect(page.locator('.lead')).toContainText(
    /Teach next: first aid, above all .*; \d+ of 12 (is|are) below the pass mark/,
    { timeout: 60_000 },
  );
  await expect(page.locator('.chart svg').first()).toContainText(/\d+ answers/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'First aid', exact: true }).click();
  await expect(page.getByRole('columnheader', { name: 'CPR and defibrillator' })).toBeVisible();
  await button(page, 'Hide names').click();
  await expect(page.locator('main')).not.toContainText('Anna');
  await expectAccessible(page);
  await button(page, 'Hide names').click();

  await button(page, 'Anna A.').click();
  await expect(page.getByText(/probably \d+ to \d+%, from \d+ answers/)).toHaveCount(3);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await button(page, 'How the cards did').click();
  await expect(page.locator('.track').first()).toBeVisible();
  await expectAccessible(page);
  expect(centre.table('learners')).toEqual([]);
});

test('the class page leads to its cards, a revision game, reports and a corrected sitting', async ({
  page,
  centre,
}) => {
  centre.run('--lang', 'en', 'demo', '--learners', '4', '--games', '2', '--seed', '1');
  await page.goto(await centre.serve({ language: 'en' }));
  await button(page, 'Progress').click();
  await button(page, 'Go through those cards').click();
  await expect(page.locator('.question')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Back').click();

  await button(page, 'Reports and export').click();
  await expectAccessible(page);
  const { bytes } = await downloaded(page, button(page, 'The same, one file each'));
  expect(bytes.toString('latin1').match(/%PDF-/g)).toHaveLength(4);
  await page.keyboard.press('Escape');

  const answersOf = (name) => centre.table('answers').filter((row) => row.learner === name).length;
  const anna = answersOf('Anna A.');
  const nikos = answersOf('Nikos K.');
  await button(page, 'Anna A.').click();
  await page.getByText('Played under the wrong name?').click();
  await button(page, 'Give to another learner').first().click();
  await page.keyboard.type('nikos\n');
  await expect(button(page, 'Void')).toHaveCount(1);
  expect(answersOf('Anna A.')).toBeLessThan(anna);
  expect(answersOf('Anna A.') + answersOf('Nikos K.')).toBe(anna + nikos);
  await button(page, 'Void').click();
  await button(page.getByRole('dialog'), 'Void').click();
  await expect(page.locator('.lead')).toHaveText('No answers to show yet.');

  await button(page, 'Back').click();
  await button(page, 'Dates and kinds').click();
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await expect(page.locator('.lead')).toHaveText('No answers to show yet.');
  await button(page, 'Clear').click();
  await button(page, 'Play with the missed cards first').click();
  await expect(page.locator('.chip')).toHaveCount(4);
  await button(page, 'Start').click();
  await page.locator('main[data-phase]').waitFor();
  const [missed] = JSON.parse(centre.sql('SELECT setup FROM games ORDER BY id DESC LIMIT 1')).options.on_top;
  const wrong = centre
    .table('answers')
    .filter((row) => row.correct === '0')
    .map((row) => row.card);
  expect(missed).not.toHaveLength(0);
  expect(wrong).toEqual(expect.arrayContaining(missed));
});
