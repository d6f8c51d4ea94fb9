import { parse } from 'csv-parse/sync';
import { button, downloaded, downloadedCsv, expect, expectAccessible, test } from '../support/fixtures.js';

test('an empty dashboard offers a sample class that stays out of the real data', async ({ page, centre }) => {
  await page.goto(await centre.serve());
  await button(page, 'Progress').click();
  await button(page, 'See a made-up class').click();
  await expect(page.locator('.lead')).toContainText(
    /Teach next: .*, above all .*; \d+ of 12 (is|are) clearly below the pass mark/,
    { timeout: 60_000 },
  );
  await expect(page.locator('.chart svg').first()).toContainText(/\d+ answers/);
  await expectAccessible(page);
  await expect(page.getByRole('heading', { name: /First aid taught on .* clear gain/ })).toBeVisible();
  await expect(page.getByText(/That is a gain: \+\d+ points/)).toBeVisible();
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
  await button(page, 'Hands-on').click();
  await expect(page.locator('td.secure').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Attendance').click();
  await expect(page.getByRole('columnheader', { name: /Group ride/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'How the cards did').click();
  await expect(page.locator('.track').first()).toBeVisible();
  await expectAccessible(page);
  expect(centre.table('learners')).toEqual([]);
});

test('the class page leads to reports and a corrected sitting, and a game can revise the missed cards', async ({
  page,
  centre,
}) => {
  centre.run('--lang', 'en', 'demo', '--learners', '4', '--games', '2', '--seed', '1');
  await page.goto(await centre.serve({ language: 'en' }));
  await button(page, 'Progress').click();
  await button(page, 'Reports and export').click();
  await expectAccessible(page);
  const workbook = await downloaded(page, button(page, 'All the tables, for Excel'));
  expect(workbook.name).toMatch(/^Tables .*\.xlsx$/);
  await page.getByText('More options').click();
  await page.getByLabel('Each learner in a file of their own').check();
  const { bytes } = await downloaded(page, button(page, "Every learner's report"));
  expect(bytes.toString('latin1').match(/%PDF-/g)).toHaveLength(4);
  await page.keyboard.press('Escape');

  const [anna, nikos] = centre.answersOf('Anna A.', 'Nikos K.');
  await button(page, 'Anna A.').click();
  await page.getByText('Played under the wrong name?').click();
  await button(page, 'Give to another learner').first().click();
  await page.keyboard.type('nikos\n');
  await expect(page.getByRole('dialog')).toContainText('and so has both sets of answers');
  await button(page, 'Give the answers').click();
  await expect(button(page, 'Void')).toHaveCount(1);
  const [annaAfter, nikosAfter] = centre.answersOf('Anna A.', 'Nikos K.');
  expect(annaAfter).toBeLessThan(anna);
  expect(annaAfter + nikosAfter).toBe(anna + nikos);
  await button(page, 'Void').click();
  await button(page.getByRole('dialog'), 'Void').click();
  await expect(page.locator('.lead')).toHaveText('No answers to show yet.');

  await button(page, 'Back').click();
  await button(page, 'Dates').click();
  await expect(page.getByLabel('Own turn')).toBeHidden();
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await expect(page.locator('.lead')).toHaveText('No answers to show yet.');
  await button(page, 'Clear').click();
  await button(page, 'Back').click();
  await button(page, 'New game').click();
  await button(page, 'Everybody').click();
  await page.getByText('More options').click();
  await page.getByLabel('Missed and unseen cards first').check();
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

test('exports follow the ticked kinds, and a reversed period leaves no figures behind', async ({ page, centre }) => {
  const rows = ['learner,class,date,card,correct,mode', 'Anna,Autumn,1/3/2026,cpr-aed-01,1,test'];
  rows.push('Anna,Autumn,2/3/2026,cpr-aed-02,0,practice', 'Ben,Spring,1/3/2026,cpr-aed-01,0,test');
  centre.run('answers', 'import', centre.file('results.csv', rows.join('\n')));
  await page.goto(await centre.serve());
  await button(page, 'Progress').click();
  await page.getByRole('combobox', { name: 'Class' }).selectOption({ label: 'Autumn' });
  await button(page, 'Reports and export').click();
  const { name, bytes } = await downloadedCsv(page, 'Answers');
  expect(name).toMatch(/^Answers Autumn \d{4}/);
  expect(parse(bytes, { columns: true, bom: true })).toMatchObject([{ learner: 'Anna', mode: 'test' }]);
  await page.keyboard.press('Escape');

  await button(page, 'Dates').click();
  await page.getByLabel('From', { exact: true }).fill('2026-04-01');
  await page.getByLabel('To', { exact: true }).fill('2026-02-01');
  await page.getByRole('combobox', { name: 'Class' }).selectOption({ label: 'Spring' });
  await expect(page.getByRole('alert')).toHaveText('The first date is after the last.');
  await expect(page.locator('main')).not.toContainText(/Anna|Ben|Teach next/);
});
