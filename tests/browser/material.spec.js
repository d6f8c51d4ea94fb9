import { button, confirm, downloaded, dropFile, expect, expectAccessible, test } from '../support/fixtures.js';

test('a card is written with a picture whose script never runs, and played with the built-in cards filling in', async ({
  page,
  centre,
}) => {
  await page.goto(await centre.serve());
  await button(page, 'Cards').click();
  await expectAccessible(page);
  await button(page, 'New card').click();
  await page.getByLabel('Question').fill('<i>Which</i> lever?');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('An option has no text');
  for (const number of [4, 3]) await button(page, `Remove option ${number}`).click();
  for (const number of [1, 2]) await page.getByLabel(`Option ${number}`, { exact: true }).fill(`Lever ${number}`);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3" onload="throw 1"><script>throw 2</script></svg>';
  await page.locator('input[type=file]').setInputFiles(centre.file('lever.svg', svg));
  await page.getByLabel('The picture in words').fill('Two levers');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('No option is marked as right');
  await page.getByLabel('Option 2 is right').check();
  await page.getByLabel('Keep the options in this order').check();
  await button(page, 'Save').click();
  await expect(button(page, 'Retire')).toBeVisible();
  expect(centre.run('deck', 'export', '--name', 'My cards', '--format', 'gift')).toContain('card-order: kept');
  await expectAccessible(page);
  await button(page, 'As on the projector').click();
  await expect(page.locator('.question')).toHaveText('<i>Which</i> lever?');
  await expect(page.getByAltText('Two levers')).toBeVisible();

  await page.goto(centre.address);
  await page.locator('.next').click();
  await page.getByRole('combobox').fill('Anna');
  await page.getByText('More options').click();
  await page.getByLabel('My cards').check();
  await page.getByLabel('105 cards').uncheck();
  await expect(page.getByText('These piles would be empty: Riding behaviour B, Maintenance A')).toBeVisible();
  await page.getByLabel('Use the built-in cards for them').check();
  await button(page, 'Start').click();
  await page.locator('main[data-phase]').waitFor();
});

test('a corrected key offers to re-mark, an edit outdates the review, and a built-in card can be reset', async ({
  page,
  centre,
}) => {
  await centre.serve();
  const view = await centre.toCard(await centre.startGame([['Anna']]));
  const { question, options } = view.card.face.en;
  const wrong = centre.choice(question, options, false);
  await centre.act(view, { type: 'answer', choice: wrong });
  await page.goto(centre.address);
  await button(page, 'Cards').click();
  await page.getByLabel('Search').fill(question.toUpperCase());
  await button(page, question).click();
  await button(page, 'Mark as reviewed').click();
  await page.keyboard.type('A Trainer\n');
  await expect(page.getByText('Reviewed by A Trainer')).toBeVisible();

  const id = centre.cards.find((card) => card.en.question === question).en.options.indexOf(options[wrong]);
  await page
    .getByLabel(`Option ${id + 1} is right`)
    .last()
    .check();
  await button(page, 'Save').click();
  await expect(page.getByText(/The review by A Trainer .* is outdated/)).toBeVisible();
  expect(centre.table('answers')).toMatchObject([{ correct: '0' }]);
  for (const correct of ['1', '0']) {
    await button(page, 'Mark them again').click();
    await expect(button(page, 'Mark them again')).toHaveCount(0);
    expect(centre.table('answers')).toMatchObject([{ correct, chosen: options[wrong] }]);
    if (correct === '0') break;
    await button(page, 'Back to the original').click();
    await expect(page.getByRole('dialog')).toContainText("The centre's changes go: Right answer");
    await confirm(page, 'Back to the original');
  }
});

test('a dropped file is previewed, corrected, and only then stored', async ({ page, centre }) => {
  await page.goto(await centre.serve());
  await button(page, 'Cards').click();
  await page.getByLabel('Search').waitFor();
  const text = 'Θέμα προς συζήτηση;Α;Β;Σωστή\nΠότε ελέγχουμε;Κάθε φορά;Ποτέ;α\nΧωρίς κλειδί;Ναι;Όχι;\n';
  await dropFile(page, 'bank.csv', text);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('No column');
  await dialog.getByLabel('Θέμα προς συζήτηση').selectOption({ label: 'question' });
  await dialog
    .getByLabel(/^Topic/)
    .first()
    .selectOption({ label: 'Maintenance' });
  await dialog.getByRole('row').getByLabel('Series').selectOption('B');
  await expect(dialog).toContainText('Line 3: No option is marked as right');
  await expectAccessible(page);
  expect((await downloaded(page, button(page, 'Template'))).name).toMatch(/xlsx$/);
  expect(() => centre.run('deck', 'export', '--name', 'bank')).toThrow();
  await button(dialog, 'Bring in').click();
  await expect(page.getByText('Added: 1.')).toBeVisible();
  expect(centre.run('--lang', 'en', 'deck', 'export', '--name', 'bank')).toContain(
    'el,maintenance,B,,Πότε ελέγχουμε,Κάθε φορά,Ποτέ',
  );
});

test('a pasted class list comes in, and learners are renamed, moved, archived and joined', async ({ page, centre }) => {
  centre.addClass('Autumn', ['ΑΝΝΑ ΒΕΗ']);
  await page.goto(await centre.serve());
  await button(page, 'Classes').click();
  await button(page, 'Bring in a class list').click();
  await page.getByLabel('Or paste the names here').fill('1. Άννα Βέη\n2. Νίκος Ρήγας\n3. Ζωή Λύρα');
  await button(page, 'Continue').click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Class' }).fill('Spring');
  await page.keyboard.press('Tab');
  await expect(page.getByText('New: 3')).toBeVisible();
  await button(page, 'Bring in').click();
  await expect(button(page, 'Ζωή Λύρα')).toBeVisible();
  await button(page, 'Join them').click();
  await confirm(page, 'Join them');
  await button(page, 'Νίκος Ρήγας').click();
  await page.getByLabel('Name', { exact: true }).fill('Νικόλαος Ρήγας');
  await page.getByRole('dialog').getByRole('combobox', { name: 'Class' }).selectOption({ label: 'Autumn' });
  await page.getByLabel('Archived').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await confirm(page, 'Move to another class');
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await expectAccessible(page);
  expect(centre.table('learners').map((row) => `${row.learner}, ${row.class}`)).toEqual([
    'Άννα Βέη, Spring',
    'Ζωή Λύρα, Spring',
    'Νικόλαος Ρήγας, Autumn',
  ]);
});
