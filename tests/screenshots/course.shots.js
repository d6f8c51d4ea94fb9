import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Caller, LONG_NAMES } from '../support/centre.js';
import { Board, downloaded, openPresenter, pressAfresh, shownAddress, test } from '../support/fixtures.js';
import { everything, photographer } from './photographer.js';

for (const language of ['el', 'en']) {
  const named = (scope, el, en) => scope.getByRole('button', { name: { el, en }[language] }).first();

  test(`a course in ${language}`, async ({ page, centre, joinPhone }) => {
    const { shoot, fromHome } = photographer(page, centre, language);
    const press = (el, en) => named(page, el, en).click();
    async function keep(name, control) {
      if (everything)
        writeFileSync(join(everything, `${language}-${name}.pdf`), (await downloaded(page, control)).bytes);
    }
    centre.run('--lang', language, 'demo', '--term');
    await centre.serve({ language, phones: true });
    await centre.call('remove_pin');
    await fromHome(0);
    await press('Αναφορές', 'Reports and export');
    await shoot('reports');
    await page.locator('dialog select').first().selectOption({ index: 1 });
    await keep('term', named(page.locator('dialog'), 'Φάκελος', 'End-of-term'));
    await keep('sheets', named(page.locator('dialog'), 'Φύλλα επανάληψης', 'Revision sheets'));
    await keep('learners', named(page.locator('dialog'), 'Όλες οι ατομικές', "Every learner's"));

    await fromHome(0);
    await press('Πρακτική', 'Hands-on');
    await page.locator('[data-cell="2,3"]').focus();
    await shoot('hands-on');
    await page.keyboard.press('Enter');
    await shoot('mark');
    await page.keyboard.press('Escape');
    await press('Ασκήσεις', 'Tasks');
    await shoot('tasks');
    await named(page.locator('dialog'), 'Αλλαγή', 'Edit').click();
    await shoot('task');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await keep('grid', named(page, 'Εκτύπωση κενού', 'Print a blank'));
    await press('Παρουσίες', 'Attendance');
    await shoot('attendance');
    await press('Προσθήκη ημέρας', 'Add a day');
    await shoot('add-day');

    await fromHome(0);
    await press('Διδάξτε το τώρα', 'Teach this now');
    await shoot('teach');
    await page.keyboard.press('Enter');
    const people = await centre.call('class_members', { class: (await centre.call('classes')).current });
    const phone = await joinPhone(await shownAddress(page), people[0].name);
    if (language === 'el') await phone.locator('header button').click();
    const round = new URL(page.url()).hash.split('=')[1];
    const callers = [];
    for (const person of people.slice(1, 10)) {
      callers.push(new Caller(await centre.call('teaching', { round })));
      await callers.at(-1).join(person.id);
    }
    await shoot('teach-gathering');
    await press('Πρώτη κάρτα', 'First card');
    await phone.locator('.option').first().click();
    for (const [place, caller] of callers.slice(0, 6).entries()) await caller.answerTeaching(place % 3);
    await shoot('teach-card');

    const presenter = await openPresenter(page, named(page, 'Παράθυρο παρουσιαστή', "Presenter's window"));
    const beside = photographer(presenter, centre, language);
    await presenter.locator('aside .answer').waitFor();
    await beside.shoot('presenter');
    await pressAfresh(presenter, 'Enter');
    await shoot('class-screen');
    if (everything) await phone.screenshot({ path: join(everything, `${language}-phone-teach.jpg`) });
    await named(presenter, 'Τέλος εδώ', 'End here').click();
    await presenter.locator('dialog .primary').click();
    await beside.shoot('teach-done');
  });

  test(`long names and a presenter in ${language}`, async ({ page, centre }) => {
    test.skip(!everything, 'the guide has none of these');
    const { shoot, fromHome } = photographer(page, centre, language);
    await centre.serve({ language, phones: true });
    const view = await centre.toCard(
      await centre.startGame(
        LONG_NAMES.map((name) => [name]),
        { phones: true, limitMinutes: 35 },
      ),
    );
    await Caller.forAll(view);
    await new Board(page, centre).open(view);
    await shoot('long-names');
    await page.locator('.tools button').last().click();
    const presenter = await openPresenter(page, named(page, 'Παράθυρο παρουσιαστή', "Presenter's window"));
    await presenter.locator('aside .answer').waitFor();
    await photographer(presenter, centre, language).shoot('presenter-game');
    await shoot('class-screen-game');
    await presenter.locator('.tools button').last().click();
    await presenter.locator('dialog .primary').first().click();
    await shoot('standby');
    await presenter.close();
    await page.locator('nav').waitFor();
    await fromHome(3);
    await shoot('long-people');
  });
}
