import { Caller, teamsOf } from '../support/centre.js';
import {
  Board,
  button,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  isListening,
  shownAddress,
  test,
} from '../support/fixtures.js';

const NAMES = ['Anna', 'Nikos', 'Eleni', 'Zoe'];

test('a host and four phones play through a reload, a lost phone and a killed host', async ({
  page,
  centre,
  joinPhone,
}) => {
  await page.goto(await centre.serve({ phones: true }));
  const board = new Board(page, centre);
  await board.start(NAMES);
  const address = await shownAddress(page);
  const phones = {};
  for (const name of NAMES) phones[name] = await joinPhone(address, name);
  await expect(page.getByText('4 of 4 have joined')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'To the game').click();

  /** The rider picks a route and rolls on their phone. Returns the rider, then the others. */
  async function drawCard() {
    await board.playTo('route');
    const rider = await page.locator('[aria-current=true] strong').textContent();
    await board.step(() => button(phones[rider], 'Busy route').click());
    await board.step(() => button(phones[rider], 'Roll the die').click());
    return [rider, ...NAMES.filter((name) => name !== rider)].map((name) => phones[name]);
  }
  async function tap(phone, right) {
    await expect(phone.locator('article h2')).toHaveText(await page.locator('.question').textContent());
    await phone
      .locator('.option')
      .nth(await board.choice(right, phone))
      .click();
    await expect(phone.locator('.state')).toContainText(/received|Right|Not this time/);
  }

  let [rider, second, third, fourth] = await drawCard();
  await tap(rider, false);
  await tap(second, true);
  await second.reload();
  await expect(second.locator('.state')).toContainText('received');
  await expect(page.getByText('2 of 4 have answered')).toBeVisible();
  await expect(page.locator('.option.right, .option.missed')).toHaveCount(0);
  await tap(third, true);
  await tap(fourth, true);
  await expect(page.locator('.option.right .count')).toHaveText('3');
  await expect(second.locator('.explanation')).toBeVisible();
  expect(await second.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(second);
  expect(centre.table('answers').map((row) => `${row.mode} ${row.correct}`)).toEqual([
    'turn 0',
    'class 1',
    'class 1',
    'class 1',
  ]);

  [rider, second, third, fourth] = await drawCard();
  await fourth.context().setOffline(true);
  for (const phone of [rider, second, third]) await tap(phone, false);
  const sleeper = await fourth.getByRole('heading', { level: 1 }).textContent();
  await expect(page.locator('.prompt')).toContainText(`Wake your phone: ${sleeper.trim()}`, { timeout: 30_000 });
  await board.step(() => page.keyboard.press('Enter'));
  await fourth.locator('.option').first().click();
  await fourth.context().setOffline(false);
  await expect(fourth.getByRole('status')).toContainText('too late');
  await expect(fourth.locator('.state')).toContainText('You gave no answer');
  await page.keyboard.press('u');
  await expect(page.getByRole('dialog')).toContainText('with all 3 answers given to it');
  await board.step(() => confirm(page, 'Undo'));
  expect(centre.table('answers')).toHaveLength(4);

  await tap(second, true);
  await centre.kill();
  await expect(third.getByText('No connection')).toBeVisible();
  await page.goto(await centre.serve({ phones: true }));
  await page.locator('.next').click();
  for (const phone of [third, fourth, rider]) await tap(phone, true);
  await expect(page.locator('.option.right .count')).toHaveText('4');

  await board.chooseFromMenu('End the game');
  await button(page, 'End the game').last().click();
  await expect(page.getByText(/Most right answers \(2\)/)).toBeVisible();
  await button(page, 'Home').click();
  for (const phone of Object.values(phones)) await expect(phone.getByText('Thank you for playing')).toBeVisible();
  await expect.poll(() => isListening(address)).toBe(false);
});

test('a phone and the projector fetch a picture once, however often the card changes around it', async ({
  page,
  centre,
  joinPhone,
}) => {
  await centre.serve({ phones: true });
  const view = await centre.toIllustratedCard(await centre.startGame([['Anna', 'Nikos']], { phones: true }));
  const fetched = [];
  const notePictures = (screen) =>
    screen.on('request', (request) => {
      if (request.url().includes('/pictures/')) fetched.push(screen);
    });
  notePictures(page);
  const board = new Board(page, centre);
  await board.open(view);
  const phone = await joinPhone(view.room.reach.address, view.turn.answerer);
  await phone.locator('article img').evaluate((picture) => picture.decode());
  await page.locator('.picture img').evaluate((picture) => picture.decode());
  notePictures(phone);

  await board.step(() => phone.locator('.option').first().click());
  await expect(phone.locator('.explanation')).toBeVisible();
  expect(fetched).toEqual([page]);
  expect(JSON.stringify(view)).not.toContain('base64');
});

test('somebody without a phone answers at the PC', async ({ page, centre }) => {
  await centre.serve({ phones: true });
  await new Board(page, centre).open(
    await centre.toCard(await centre.startGame([['Anna', 'Nikos']], { phones: true })),
  );
  await button(page.getByRole('listitem').filter({ hasText: 'Nikos' }), 'Answer here').click();
  await page.keyboard.press('2');
  await expect(page.getByText('1 of 2 have answered')).toBeVisible();
  expect(centre.table('answers')).toMatchObject([{ learner: 'Nikos', mode: 'class' }]);
});

test('the code stays in sight beside a long list, and a sealed answer can be undone', async ({ page, centre }) => {
  await centre.serve({ phones: true });
  const board = new Board(page, centre);
  await board.open(await centre.toCard(await centre.startGame(teamsOf(40), { phones: true })));
  await expect(page.getByRole('dialog').getByRole('img').first()).toBeInViewport({ ratio: 1 });
  await button(page, 'To the game').click();
  const view = await centre.call('game', { game: new URL(page.url()).hash.slice('#play='.length) });
  await Caller.forAll(view);
  await board.press('1');
  expect(await board.phase()).toBe('sealed');
  expect(centre.table('answers')).toHaveLength(1);
  await board.press('u');
  expect(await board.phase()).toBe('question');
  expect(centre.table('answers')).toHaveLength(0);
});

test('a test is taken on a phone, and the check before a lesson sees a phone', async ({
  page,
  centre,
  browser,
  joinPhone,
}) => {
  centre.addClass('Spring', ['Anna']);
  await page.goto(await centre.serve({ phones: true }));
  await button(page, 'Settings').click();
  await button(page, 'Check phones before the lesson').click();
  const visitor = await browser.newPage();
  await visitor.goto(await shownAddress(page));
  await expect(page.getByText('A phone reached this PC')).toBeVisible();
  await expectAccessible(page);
  await visitor.close();
  await button(page, 'Back').click();

  await button(page, 'Test and slips').click();
  await button(page, 'Start the test').click();
  const phone = await joinPhone(await shownAddress(page), 'Anna');
  await phone.locator('.option').first().click();
  await expect(phone.getByText('Card 2 of 30')).toBeVisible();
  await expect(button(page, 'Anna 1/30')).toBeVisible();
  expect(centre.table('answers')).toMatchObject([{ mode: 'test' }]);
});

test('when no phone arrives, the screen goes through the causes and offers paper', async ({ page, centre }) => {
  centre.setPin('2468');
  await page.clock.install();
  await page.goto(await centre.serve({ phones: true }));
  await new Board(page, centre).start(NAMES);
  await expect(page.getByText('0 of 4 have joined')).toBeVisible();
  await expect(button(page, 'Still nothing')).toBeHidden();
  await page.clock.runFor(41_000);
  for (const cause of ['same Wi-Fi', 'firewall', 'hotspot']) {
    await expect(page.locator('details')).toContainText(cause);
    await button(page, 'Still nothing').click();
  }
  await expectAccessible(page);
  await button(page, 'Go on with paper').click();
  await page.getByLabel('Type the PIN').fill('2468');
  const locked = page.waitForRequest((request) => request.postData()?.includes('"lock"'));
  const slips = await downloaded(page, button(page, 'Unlock'));
  await locked;
  expect(slips.bytes.subarray(0, 4).toString()).toBe('%PDF');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a PC that joins a hotspot beside its cable stays at that advice, and offers the new address', async ({
  page,
  centre,
}) => {
  await page.goto(await centre.serve({ phones: true }));
  await new Board(page, centre).start(NAMES);
  await page.getByText('Phones cannot connect?').click();
  await button(page, 'Still nothing').click();
  await button(page, 'Still nothing').click();
  await page.route(/\/api\?/, async (route) => {
    if (route.request().postDataJSON().type !== 'game') return route.continue();
    const json = await (await route.fetch()).json();
    json.room.reach.otherHosts = ['192.168.43.7'];
    return route.fulfill({ json });
  });
  await page.getByRole('checkbox').check();
  await expect(button(page, 'Try the address 192.168.43.7')).toBeVisible();
  await expect(page.locator('details')).toContainText('hotspot');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
