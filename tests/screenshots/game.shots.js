import { join } from 'node:path';
import { Caller, seededRandom } from '../support/centre.js';
import { Board, dropFile, test } from '../support/fixtures.js';
import { Lesson, READING_MS } from '../support/lesson.js';
import { reviewFile } from '../support/reviewer.js';
import { everything, photographer } from './photographer.js';

for (const language of ['el', 'en']) {
  test(`screens in ${language}`, async ({ page, centre }) => {
    const { shoot, fromHome } = photographer(page, centre, language);
    // The folder and the address on screen are this run's own, so examples take their place.
    const showExample = (selector, text) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, text) => (element.textContent = text), text);
    centre.run('--lang', language, 'demo', '--term');
    await page.goto(await centre.serve({ language, phones: true }));
    await shoot('home');
    await page.locator('.next').click();
    await page.locator('legend .link').click();
    await shoot('new-game');

    const { current, classes } = await centre.call('classes');
    const people = (await centre.call('class_members', { class: current })).map((person) => ({ known: person.id }));
    const start = (seats, options) =>
      centre.call('start_game', { plan: { className: classes[0].name, seats, options } });
    const board = new Board(page, centre);
    await board.open(
      await start(
        people.slice(0, 8).map((who) => [who]),
        {},
      ),
    );
    await board.playTo('route');
    await shoot('eight');
    let view = await start(
      people.slice(0, 4).map((who) => [who]),
      {},
    );
    const answered = (right) => ({
      type: 'answer',
      choice: centre.choice(view.card.face.el.question, view.card.face.el.options, right),
    });
    while (view.lap < 4 || view.phase.name !== 'roll') {
      const move = view.moves[view.phase.name === 'route' ? view.turn.seat % 2 : 0];
      view = await centre.act(view, view.phase.name === 'question' ? answered(true) : move);
    }
    await board.open(view);
    await shoot('board');
    view = await centre.toIllustratedCard(view);
    await board.open(view);
    await shoot('card');
    await board.answer(false);
    await shoot('reveal');
    await page.locator('.tools button').nth(1).click();
    await shoot('rules');

    view = await start(
      [0, 1, 2].map((team) => people.filter((_, place) => place % 3 === team)),
      { board: 'short', phones: true, limitMinutes: 35, answerSeconds: 60 },
    );
    await board.open(view);
    for (const person of people.slice(0, 9)) await new Caller(view).join(person.known);
    await showExample('.address', '192.168.1.20:8642/482913');
    await shoot('phones');
    await page.keyboard.press('Escape');
    await board.playTo('route');
    await shoot('short');
    await board.playTo('question');
    await shoot('timed');
    await page.locator('.tools button').last().click();
    await shoot('menu');
    await centre.call('move_to_test', { lesson: view.lesson });
    await page.locator('.address').waitFor();
    await shoot('test-open');
    const [open] = await centre.call('open_tests');
    await centre.call('finish_round', { round: open.id });
    await board.open(
      await centre.act(
        await centre.act(await centre.call('resume', { game: view.id }), { type: 'switch-phones', on: false }),
        { type: 'call-time' },
      ),
    );
    await board.playTo('podium');
    await shoot('podium');

    await fromHome(0);
    await page.locator('.note .quiet').click();
    await page.locator('.note').waitFor({ state: 'hidden' });
    await page.locator('.chart').first().waitFor();
    await shoot('class');
    await page.locator('tbody .link').last().scrollIntoViewIfNeeded();
    await shoot('heat');
    await page.locator('tbody .link').nth(2).click();
    await shoot('learner');
    for (const [place, name] of [
      [1, 'practice'],
      [2, 'test'],
      [3, 'people'],
      [4, 'cards'],
    ])
      await fromHome(place).then(() => shoot(name));
    await page.locator('li .link').first().click();
    await shoot('editor');
    await fromHome(5);
    await page.locator('details').waitFor();
    await showExample('p small', 'C:\\Users\\…\\AppData\\Local\\cyclists-return\\backups');
    await shoot('settings');
    await page.locator('section.row button').click();
    await page.locator('.address').waitFor();
    await shoot('phone-check');
  });

  test(`a lesson in ${language}`, async ({ page, centre, joinPhone }) => {
    const { shoot } = photographer(page, centre, language);
    const press = (el, en) => page.getByRole('button', { name: { el, en }[language] }).first().click();
    const random = seededRandom(5);
    const isRight = () => random() < 0.75;
    centre.run('--lang', language, 'demo', '--lesson', '45', '--seed', '2');
    await page.goto(await centre.serve({ language, phones: true }));
    await press('Προηγούμενα', 'Earlier games');
    await press('Μετά το μάθημα', 'After the lesson');
    await page.locator('table').waitFor();
    await shoot('lesson-end');
    await press('Πίσω', 'Back');
    await press('Μάθημα με στάσεις', 'Lesson with pit stops');
    await page.locator('.present input:checked').first().waitFor();
    await shoot('new-lesson');

    const { current, classes } = await centre.call('classes');
    const people = await centre.call('class_members', { class: current });
    const learners = people.map(({ id }) => ({ known: id }));
    const lesson = await Lesson.start(centre, learners, {}, classes[0].name);
    const phone = await joinPhone(lesson.view.room.reach.address, people[0].name);
    if (language === 'el') await phone.locator('header button').click();
    const shootPhone = (name) =>
      everything && phone.screenshot({ path: join(everything, `${language}-phone-${name}.jpg`) });
    await lesson.joinPhones([people[0].name]);
    await new Board(page, centre).open(lesson.view);
    await shoot('welcome');
    await lesson.playTo('turn-over');
    await shoot('backing');
    await lesson.playTo('called', isRight);
    await shoot('stop-called');
    await shootPhone('called');
    await lesson.act();
    await shootPhone('stop-card');
    for (let card = 0; card < 4; card++) {
      await lesson.answerStop(isRight, READING_MS);
      await phone.locator('.option').first().click();
      await phone.locator('.verdict').waitFor();
      await shootPhone('stop-feedback');
      await phone.locator('.verdict button').click();
    }
    await shoot('stop');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await lesson.act({ type: 'close-stop' });
    await shoot('stop-riding');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.locator('.next').waitFor({ timeout: 30_000 });
    await shoot('stop-ridden');
    await shootPhone('stop-done');
    await lesson.playTo('podium', isRight);
    await shoot('lesson-podium');
    await shootPhone('result');

    const onPaper = await Lesson.start(centre, learners, { phones: false }, classes[0].name);
    await onPaper.playTo('on-paper', isRight);
    await new Board(page, centre).open(onPaper.view);
    await shoot('paper-card');
    await onPaper.playTo('marking');
    await shoot('paper-marking');
    await onPaper.playTo('podium', isRight);
    await press('Για τον εκπαιδευτή', 'For the instructor');
    await shoot('paper-end');
  });

  test(`corrections in ${language}`, async ({ page, centre, joinPhone }) => {
    test.skip(!everything, 'the guide has none of these');
    const { shoot, fromHome } = photographer(page, centre, language);
    const press = (el, en) => page.getByRole('button', { name: { el, en }[language] }).first().click();
    centre.run('--lang', language, 'demo', '--learners', '4', '--games', '2', '--seed', '2');
    await centre.serve({ language, phones: true });
    const [anna, nikos, ...others] = await centre.call('class_members', {
      class: (await centre.call('classes')).current,
    });

    await fromHome(0);
    await page.locator('tbody .link').first().click();
    await page.locator('summary').last().click();
    await press('Μεταφορά σε άλλο', 'Give to another');
    await page.keyboard.type(`${nikos.name}\n`);
    await shoot('give');
    await press('Ανταλλαγή', 'Swap');
    await shoot('done');
    await press('Πρόσφατες αλλαγές', 'Recent changes');
    await shoot('changes');
    await page.locator('dialog li button').click();
    await shoot('undo-change');
    await fromHome(0);
    await press('Αναφορές', 'Reports and export');
    await shoot('export');
    await page.goto(centre.address);
    await press('Προηγούμενα', 'Earlier games');
    await shoot('earlier-games');

    const seats = [[anna, nikos, ...others].map(({ id }) => ({ known: id }))];
    const view = await centre.toCard(
      await centre.call('start_game', { plan: { className: '', seats, options: { phones: true } } }),
    );
    const board = new Board(page, centre);
    await board.open(view);
    const phone = await joinPhone(view.room.reach.address, nikos.name);
    await phone.locator('.option').first().click();
    await phone.locator('.not-me').click();
    await phone.screenshot({ path: join(everything, `${language}-phone-not-me.jpg`) });
    await phone.locator('.note .primary').click();
    await shoot('wrong-name');
    await page.locator('dialog .note button').click();
    await shoot('whose');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await board.answer(false);
    await page.keyboard.press('u');
    await shoot('undo-answers');

    await fromHome(2);
    await press('Καταχώριση δελτίων', 'Key in slips');
    await page.locator('label input').first().waitFor();
    await page.keyboard.type('4\n2\n12\n3\n');
    await shoot('keying');

    const { card, version } = await centre.call('card', { id: 'cpr-aed-01' });
    for (const key of [1, 2]) {
      await centre.call('save_card', { card: { ...card, key }, deck: '', picture: 'keep', base: version });
    }
    await fromHome(4);
    await page.locator('.note button').click();
    await shoot('rival-list');
    await page.locator('li .link').first().click();
    await shoot('rivals');
  });

  test(`reviews in ${language}`, async ({ page, centre }) => {
    test.skip(!everything, 'the guide has none of these');
    const { shoot, fromHome } = photographer(page, centre, language);
    const press = (el, en) => page.getByRole('button', { name: { el, en }[language] }).first().click();
    await centre.serve({ language });
    await fromHome(4);
    await press('Αποστολή για έλεγχο', 'Send for review');
    await shoot('review-send');
    await page.keyboard.press('Escape');
    const more = { el: 'Αλλάζετε κάθε δύο λεπτά.', en: 'Swap every two minutes.' };
    const explanation = (text, written) => `${text.slice(0, text.lastIndexOf('. '))}. ${more[written]}`;
    const file = reviewFile(centre, [
      { id: 'cpr-aed-03', verdict: 'Approved', explanation },
      { id: 'cpr-aed-04', verdict: 'Not approved', note: more[language] },
    ]);
    await dropFile(page, 'review.csv', file);
    await page.getByLabel({ el: 'Όνομα του εκπαιδευτή', en: 'Name of the trainer' }[language]).fill('Made-up trainer');
    await shoot('review-back');
    await page.locator('dialog .primary').click();
    await page.locator('dialog').waitFor({ state: 'hidden' });
    await page.locator('input[type=search]').fill('cpr-aed-0');
    await shoot('review-list');
    await page.locator('li:has(.weak) .link').click();
    await shoot('review-note');
    await page.goto('about:blank');
    await page.goto(centre.address);
    await page.locator('.next').click();
    await page.getByRole('combobox').first().fill('Anna');
    await page.keyboard.press('Enter');
    await page.locator('summary').click();
    await page.locator('details input[type=checkbox]').nth(4).check();
    await shoot('reviewed-only');
  });
}
