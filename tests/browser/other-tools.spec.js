import { readFileSync } from 'node:fs';
import { button, confirm, dropFile, expect, expectAccessible, test } from '../support/fixtures.js';

test("a form's results are matched, corrected, and stored once it is said how they were given", async ({
  page,
  centre,
}) => {
  centre.addClass('Autumn', ['Anna Ro', 'Ben La']);
  await page.goto(await centre.serve());
  await page.locator('.next').waitFor();
  const { question, options } = centre.cards[0].en;
  const form = [
    `Name,"${question}",Which bell?,Which bell? [Score],Shoe size`,
    `RO ANNA,"${options[0]}",Brass,1 / 1,38`,
    `Speedy,"${options[1]}",Wood,0 / 1,44`,
  ];
  await dropFile(page, 'form.csv', form.join('\n'));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Give the date');
  await dialog.getByLabel('Date of the work').fill('2026-03-02');
  await expect(dialog.getByRole('row', { name: 'Speedy' }).locator('.tag')).toHaveText('new learner');
  await dialog.getByLabel('Who is Speedy?').selectOption({ label: 'Ben La · Autumn' });
  await dialog.getByRole('row', { name: 'Which bell?' }).getByLabel('Topic').selectOption('first-aid');
  await expect(dialog).toContainText('New: 4');
  await expect(dialog).toContainText('Columns that were not used: “Shoe size”');
  await expect(button(dialog, 'Bring in')).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByLabel('No, at home').check();
  await button(dialog, 'Bring in').click();
  await expect(page.getByText('Added: 4.')).toBeVisible();
  const bells = centre.table('answers').filter((row) => row.question === 'Which bell?');
  expect(bells).toMatchObject([
    { learner: 'Anna Ro', mode: 'practice', topic: 'first-aid', correct: '1' },
    { learner: 'Ben La', mode: 'practice', topic: 'first-aid', correct: '0' },
  ]);
});

test('a dropped picture goes to the open card, and a dropped backup is merged', async ({ page, centre }) => {
  centre.addClass('Autumn', ['Anna Ro']);
  const backup = centre.file('copy.db', '');
  centre.run('backup', backup);
  await page.goto(await centre.serve());
  await button(page, 'Cards').click();
  await page.getByLabel('Search').waitFor();
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>';
  await dropFile(page, 'sign.svg', picture);
  await expect(page.getByRole('alert')).toContainText('open the card');
  await button(page, 'New card').click();
  await page.getByLabel('Question').waitFor();
  await dropFile(page, 'sign.svg', picture);
  await expect(page.getByLabel('The picture in words')).toBeVisible();

  await dropFile(page, 'copy.db', readFileSync(backup));
  await button(page, "Merge: add it to this PC's data").click();
  await confirm(page, 'Merge');
  await expect(page.getByRole('status')).toContainText('Added learners: 0');
});
