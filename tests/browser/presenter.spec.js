import { Caller } from '../support/centre.js';
import {
  Board,
  button,
  confirm,
  expect,
  expectAccessible,
  openPresenter,
  pressAfresh,
  test,
} from '../support/fixtures.js';
import { Lesson } from '../support/lesson.js';

const CONTROLS = 'button:visible:not(.option), input:visible, [role=timer]:visible';

test("the presenter's window leads a game from behind the PIN, and the class sees none of it", async ({
  page,
  centre,
}) => {
  await centre.serve({ phones: true });
  const view = await centre.toCard(
    await centre.startGame([['Anna', 'Ben', 'Zoe']], { phones: true, limitMinutes: 30 }),
  );
  const phones = await Caller.forAll(view);
  await phones.get('Ben').answer(view.cardNumber, 0);
  const board = new Board(page, centre);
  await board.open(view);
  const right = await board.choice(true);
  centre.setPin('2468');
  await button(page, 'Pause, players and more').click();
  const presenter = await openPresenter(page);
  await expect(presenter.getByRole('dialog', { name: 'PIN' })).toBeVisible();
  await expect(presenter.locator('aside')).toHaveCount(0);
  await presenter.keyboard.type('2468\n');

  const notes = presenter.locator('aside');
  await expect(notes.locator('.answer')).toContainText(`${right + 1} ${view.card.face.en.options[right]}`);
  await expect(notes).toContainText('Yet to answer (2): Anna, Zoe');
  await expect(presenter.getByRole('timer')).toBeVisible();
  await expectAccessible(presenter);
  const { explanation } = centre.cards.find((card) => card.en.question === view.card.face.en.question).en;
  await expect(notes).toContainText(explanation);
  await expect(page.locator(CONTROLS)).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText(explanation);
  await expect(page.locator('body')).not.toContainText('Yet to answer');

  await button(presenter, 'Phones').click();
  await expect(page.locator('.address')).toBeVisible();
  await expect(page.locator(CONTROLS)).toHaveCount(0);
  await presenter.keyboard.press('Escape');
  await expect(page.locator('.address')).toBeHidden();

  await button(presenter, 'Rules').click();
  await expect(page.getByRole('dialog', { name: /rules|how to play/i })).toBeVisible();
  await presenter.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await phones.get('Zoe').answer(view.cardNumber, 0);
  await pressAfresh(presenter, String(((right + 1) % 4) + 1));
  await expect(page.locator('.explanation')).toHaveText(explanation);
  await new Board(presenter, centre).chooseFromMenu('End the game');
  await confirm(presenter, 'End the game');
  await button(presenter, 'Debrief').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Debrief');
  await expect(notes).toContainText(explanation);
  await pressAfresh(page, 'Enter');
  await expect(page.locator('.explanation')).toHaveCount(0);
  await button(presenter, 'Show the answer').click();
  await expect(page.locator('.explanation')).toHaveText(explanation);

  await button(presenter, 'Done').click();
  await button(presenter, 'Progress').click();
  await expect(presenter.locator('.lead')).toContainText('Teach next');
  await expect(page.locator('main')).toHaveText("The Cyclist's Return");

  await button(presenter, 'Teach this now').click();
  await button(presenter, 'Start').click();
  await button(presenter, 'First card').click();
  await expect(page.locator('.question')).toHaveText(await presenter.locator('.question').textContent());
  await button(presenter, 'Ελληνικά').click();
  await expect(page.locator('.heading')).toContainText('Κάρτα 1 από');

  await button(presenter, 'Κλείσιμο παραθύρου παρουσιαστή').click();
  await page.getByRole('button', { name: 'Εμφάνιση απάντησης' }).click();
  await expect(page.locator('.explanation')).toBeVisible();
});

test("without the PIN the presenter's window closes, and the first goes on as it was", async ({ page, centre }) => {
  centre.setPin('2468');
  await page.goto(await centre.serve());
  const presenter = await openPresenter(page);
  await presenter.getByRole('dialog', { name: 'PIN' }).waitFor();
  await Promise.all([presenter.waitForEvent('close'), presenter.keyboard.press('Escape').catch(() => undefined)]);
  await expect(button(page, 'New game')).toBeVisible();
});

test("the class's screen shows the test that the presenter has picked", async ({ page, centre }) => {
  centre.addClass('A1', ['Anna']);
  centre.addClass('B2', ['Ben']);
  await page.goto(await centre.serve({ phones: true }));
  for (const { id } of (await centre.call('classes')).classes) await centre.call('start_test', { class: id });
  const presenter = await openPresenter(page);
  await presenter.locator('nav button').nth(2).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('B2');
  await presenter.getByRole('combobox', { name: 'Class' }).selectOption({ label: 'A1' });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('A1');
  await expect(page.locator('.address')).toHaveText(await presenter.locator('.address').textContent());
});

test("the class's podium names nobody's score even as it reloads, and outlasts the presenter's window", async ({
  page,
  centre,
}) => {
  await centre.serve({ phones: true });
  const view = await centre.toCard(await centre.startGame([['Anna', 'Ben']], { phones: true }));
  const right = centre.choice(view.card.face.en.question, view.card.face.en.options, true);
  for (const phone of (await Caller.forAll(view)).values()) await phone.answer(view.cardNumber, right);
  const board = new Board(page, centre);
  await board.open(view);
  await board.chooseFromMenu('End the game');
  await confirm(page, 'End the game');
  await expect(page.locator('.most')).toContainText('Anna');
  await button(page, 'Pause, players and more').click();
  const presenter = await openPresenter(page);
  await expect(page.locator('.most')).toHaveCount(0);

  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => (window.hasFlashed ||= Boolean(document.querySelector('.most'))));
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await page.locator('.block').first().waitFor();
  expect(await page.evaluate(() => window.hasFlashed)).toBe(false);

  await presenter.close({ runBeforeUnload: true });
  await expect(button(page, 'Debrief')).toBeVisible();
});

test("a PIN that is set in the presenter's window shows its recovery code before it is asked for", async ({
  page,
  centre,
}) => {
  await centre.serve();
  const board = new Board(page, centre);
  const lesson = await Lesson.start(centre, ['Anna', 'Ben', 'Zoe'], { phones: false });
  await lesson.playTo('called');
  await board.open(lesson.view);
  await board.chooseFromMenu('End the game');
  await confirm(page, 'End the game');
  await button(page, 'Pause, players and more').click();
  const presenter = await openPresenter(page);
  await button(presenter, 'For the instructor').click();
  await button(presenter, 'Progress').click();
  await button(presenter, 'Set a PIN').click();
  for (const place of [0, 1]) await presenter.locator('[type=password]').nth(place).fill('2468');
  const refused = presenter.waitForResponse((response) => response.status() === 403);
  await button(presenter, 'Save').click();
  await refused;
  await expectAccessible(presenter);
  await expect(presenter.getByLabel('Type the PIN')).toHaveCount(0);
  await button(presenter, 'I have written it down').click();
  await presenter.getByLabel('Type the PIN').fill('2468');
  await button(presenter, 'Unlock').click();
  await expect(presenter.getByRole('dialog')).toBeHidden();
});
