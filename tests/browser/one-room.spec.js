// Phones join a lesson once, and stay with it until it ends.
import { pause } from '../support/centre.js';
import {
  annaAtFirstCard,
  button,
  expect,
  expectAccessible,
  finishTest,
  isListening,
  shownAddress,
  test,
} from '../support/fixtures.js';

async function expectOnCard(phone, view) {
  await expect(phone.locator('article h2')).toHaveText(view.card.face.en.question);
  await expect(phone.getByRole('status')).toHaveText('');
}

test('phones follow their lesson from the board to a test and back to the same card', async ({
  page,
  centre,
  joinPhone,
}) => {
  await centre.serve({ phones: true });
  const { view, phone, board } = await annaAtFirstCard(page, centre, joinPhone);

  await board.chooseFromMenu('Give the test now, on the same phones');
  await expect(phone.getByText('Card 1 of 30')).toBeVisible();
  expect(await shownAddress(page)).toBe(view.room.reach.address);
  await phone.locator('.option').first().click();
  await expect(button(page, 'Anna 1/30')).toBeVisible();

  await finishTest(page);
  await expectOnCard(phone, view);
  await board.step(() => phone.locator('.option').first().click());
  expect(centre.table('answers').map((row) => row.mode)).toEqual(['test', 'turn']);
});

test('phones wait through Home, Progress and another paused phone game, and then come back', async ({
  page,
  centre,
  joinPhone,
}) => {
  await centre.serve({ phones: true });
  await centre.startGame([['Nikos']], { phones: true });
  const { view, phone, board } = await annaAtFirstCard(page, centre, joinPhone);
  async function resumeGameOf(name) {
    await button(page, '2 games waiting').click();
    await button(page.getByRole('listitem').filter({ hasText: name }), 'Resume the game').click();
  }

  await board.chooseFromMenu('Pause for another day');
  await expect(phone.getByText('The game is paused')).toBeVisible();
  await expectAccessible(phone);
  await button(page, 'Progress').click();
  await button(page, 'Back').click();
  await resumeGameOf('Nikos');
  await button(page, 'To the game').click();
  await pause(2000);
  await expect(phone.getByText('The game is paused')).toBeVisible();
  await board.chooseFromMenu('Pause for another day');

  await resumeGameOf('Anna');
  await expectOnCard(phone, view);
  await board.step(() => phone.locator('.option').first().click());
  expect(centre.table('answers')).toMatchObject([{ learner: 'Anna', mode: 'turn' }]);
});

test('a test goes on while the PC is at Home, and a phone that is mid-way is told when it is over', async ({
  page,
  centre,
  joinPhone,
}) => {
  centre.addClass('Spring', ['Anna']);
  await page.goto(await centre.serve({ phones: true }));
  await button(page, 'Test and slips').click();
  await button(page, 'Start the test').click();
  const address = await shownAddress(page);
  const phone = await joinPhone(address, 'Anna');

  await button(page, 'Back').click();
  await expect(button(page, 'Test under way')).toBeVisible();
  await phone.locator('.option').first().click();
  await expect(phone.getByText('Card 2 of 30')).toBeVisible();

  await button(page, 'Test under way').click();
  await finishTest(page);
  await expect(phone.getByText('The test is over')).toBeVisible();
  await expect.poll(() => isListening(address)).toBe(false);
  await pause(1500);
  await expect(phone.getByRole('status')).toHaveText('');
  expect(centre.table('answers')).toMatchObject([{ learner: 'Anna', mode: 'test' }]);
});

test('phones that are switched off and on again need not join again', async ({ page, centre, joinPhone }) => {
  await centre.serve({ phones: true });
  const { view, phone, board } = await annaAtFirstCard(page, centre, joinPhone);
  await board.chooseFromMenu('Switch phones off');
  await expect(phone.getByText('Phones are switched off')).toBeVisible();
  await board.chooseFromMenu('Switch phones on');
  await expectOnCard(phone, view);
});
