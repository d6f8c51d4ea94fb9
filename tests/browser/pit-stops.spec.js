import { execFileSync } from 'node:child_process';
import { teamsOf } from '../support/centre.js';
import { Board, button, downloaded, expect, expectAccessible, test } from '../support/fixtures.js';
import { Lesson, READING_MS } from '../support/lesson.js';

/** From the home screen, for a class of nine. */
async function openLessonForm(page, centre) {
  centre.addClass('Spring', teamsOf(9).flat());
  await page.goto(await centre.serve({ phones: true }));
  await button(page, 'Lesson with pit stops').click();
  await expect(page.getByText('9 learners, in 3 teams')).toBeVisible();
}

test('a lesson on phones goes from its form through a stop to each own result and the reports', async ({
  page,
  centre,
  joinPhone,
}) => {
  await openLessonForm(page, centre);
  await expect(page.getByLabel('Length, in minutes')).toHaveValue('45');
  await expect(page.getByText(/3 pit stops, and about 6\d cards each/)).toBeVisible();
  await page.getByLabel('On phones').check();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog').locator('.address')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText("Today's teams")).toBeVisible();
  await expectAccessible(page);

  const lesson = new Lesson(centre, await centre.call('game', { game: centre.table('games')[0].game_id }));
  const phone = await joinPhone(lesson.view.room.reach.address, 'Learner 1');
  await lesson.joinPhones(['Learner 1']);
  await lesson.playTo('called');
  await expect(page.getByText('An answer in under two seconds earns nothing.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start the stop').click();
  await expect(phone.getByText(/Card 1 of/)).toBeVisible();
  await expectAccessible(phone);

  await lesson.answerStop(() => true, READING_MS);
  const missed = await phone.locator('article h2').textContent();
  const wrong = await new Board(page, centre).choice(false, phone);
  await phone.locator('.option').nth(wrong).click();
  await expect(phone.locator('.option.right')).toBeVisible();
  await expect(page.getByText(/\D3 of \d+/)).toHaveCount(3);
  await expectAccessible(page);
  await button(phone, 'Next card').click();
  await expect(phone.getByText(/Card 2 of/)).toBeVisible();

  await button(page, 'End the stop now').click();
  await expect(page.locator('.side').getByText('Back on the road!')).toBeVisible();
  await expect(page.locator('.side').getByText(/^[89]\d%$/)).toHaveCount(3);
  await expectAccessible(page);

  await lesson.playTo('podium');
  await expect(phone.getByRole('heading', { name: 'Your lesson' })).toBeVisible();
  await expect(phone.getByText(missed)).toBeVisible();
  await expectAccessible(phone);
  await page.getByRole('button', { name: 'For the instructor' }).click();
  await expect(page.getByText('Who needs help with what')).toBeVisible();
  await expectAccessible(page);
  const { bytes } = await downloaded(page, button(page, "Print everybody's report"));
  expect(bytes.subarray(0, 4).toString()).toBe('%PDF');
});

test('a lesson on paper is played and marked by keyboard, and its slips take a key an answer', async ({
  page,
  centre,
}) => {
  await openLessonForm(page, centre);
  await page.getByLabel('Length, in minutes').fill('5');
  await expect(page.getByRole('alert')).toHaveText('A lesson lasts from 10 to 180 minutes.');
  await page.getByLabel('Length, in minutes').fill('15');
  await page.getByLabel('On paper').check();
  expect((await downloaded(page, button(page, 'Print slips'))).name).toMatch(/\.pdf$/);
  await button(page, 'Start').click();

  const board = new Board(page, centre);
  await board.playTo('pit-stop');
  while (!(await button(page, 'Ride!').isVisible())) {
    await expect(page.locator('.option.right')).toHaveCount(0);
    await board.press('Enter');
  }
  await expectAccessible(page);
  await expect(page.getByRole('spinbutton').first()).toBeFocused();
  const all = await page.getByRole('spinbutton').first().getAttribute('max');
  await board.step(() => page.keyboard.type(`${all}\n0\n0\n`));
  await expect(page.locator('.side').getByText(/^\d+%$/)).toHaveText(['100%', '0%', '0%']);

  await board.chooseFromMenu('Make this the last round');
  await board.playTo('podium');
  await page.getByRole('button', { name: 'For the instructor' }).click();
  await expect(page.getByText('9 slips have not been keyed in')).toBeVisible();
  await button(page, 'Key in slips').click();
  const { cardNumber } = await centre.call('game', { game: centre.table('games')[0].game_id });
  await page.getByRole('textbox').first().click();
  await page.keyboard.type('1'.repeat(cardNumber));
  await page.keyboard.press('Enter');
  await expect.poll(() => centre.answersOf('Learner 1')).toEqual([cardNumber]);
  await button(page, 'Back').click();
  await expect(page.getByText('8 slips have not been keyed in')).toBeVisible();
});

test('the plain form turns into a lesson, and keeps its names and its own deck', async ({ page, centre }) => {
  const rows = ['behaviour', 'maintenance', 'first-aid'].map((topic) => `Which ${topic}?,a,b,${topic}`);
  centre.run('deck', 'import', centre.file('Own.csv', ['question,correct,wrong1,topic', ...rows].join('\n')));
  await page.goto(await centre.serve());
  await page.locator('.next').click();
  await page.getByRole('combobox').first().fill('Anna');
  await page.keyboard.press('Enter');
  await page.getByText('More options').click();
  await page.getByRole('checkbox', { name: /^Own/ }).check();
  await page.getByRole('checkbox', { name: /^Built-in/ }).uncheck();
  await button(page, 'Fit a 45-minute lesson').click();
  await expect(page.getByText('1 learner, together against the computer')).toBeVisible();
  await expect(page.getByLabel('Further cards')).not.toBeChecked();
  await expect(page.getByText('too few cards for so long a lesson')).toBeVisible();
});

test('a stop names the sleeping phone that it waits for, and nobody who is done', async ({ page, centre }) => {
  await centre.serve({ phones: true });
  const lesson = await Lesson.start(centre, teamsOf(6).flat());
  await lesson.joinPhones();
  await lesson.playTo('on-phones');
  await new Board(page, centre).open(lesson.view);
  lesson.phones.delete('Learner 4');
  for (let card = 0; card < lesson.view.timed.stop.cards; card++) await lesson.answerStop(() => true, 0);
  await expect(page.locator('.prompt')).toContainText('Wake your phone: Learner 4', { timeout: 30_000 });
});

test('a long lesson that goes on with paper gets slips with boxes enough', async ({ page, centre }) => {
  await centre.serve({ phones: true });
  const lesson = await Lesson.start(centre, teamsOf(6).flat(), { lessonMinutes: 90 });
  await new Board(page, centre).open(lesson.view);
  await page.getByText('Phones cannot connect?').click();
  const { bytes } = await downloaded(page, button(page, 'Go on with paper'));
  expect(execFileSync('pdftotext', ['-', '-'], { input: bytes }).toString()).toMatch(/\b200\b/);
});
