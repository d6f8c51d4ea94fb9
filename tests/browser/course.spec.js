import { execFileSync } from 'node:child_process';
import {
  button,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  pressAfresh,
  shownAddress,
  test,
} from '../support/fixtures.js';

/** Anna missed two cards on heat and cold, and Ben one. */
async function openProgress(page, centre) {
  const rows = [
    'learner,class,date,card,correct',
    'Anna,A1,1/3/2026,heat-cold-bites-01,0',
    'Anna,A1,1/3/2026,heat-cold-bites-02,0',
    'Ben,A1,1/3/2026,heat-cold-bites-02,0',
    'Zoe,A1,1/3/2026,cpr-aed-01,1',
  ];
  centre.run('answers', 'import', centre.file('results.csv', rows.join('\n')));
  await page.goto(await centre.serve({ phones: true }));
  await button(page, 'Progress').click();
}

function pdfPages({ bytes }) {
  const text = execFileSync('pdftotext', ['-', '-'], { input: bytes }).toString();
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replaceAll(/\s+/g, ' '));
}

test('the advice is taught by phone and slip, and then followed', async ({ page, centre, joinPhone }) => {
  await openProgress(page, centre);
  await button(page, 'Teach this now').click();
  await expect(page.getByRole('dialog')).toContainText('8 cards. Missed by somebody in the class: 2.');
  await expectAccessible(page);
  await page.getByLabel('Cards', { exact: true }).fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Heat, cold, burns and bites');
  const phone = await joinPhone(await shownAddress(page), 'Anna');
  await expectAccessible(page);

  for (const number of [1, 2, 3]) {
    await pressAfresh(page, 'Enter');
    await expect(phone.locator('article')).toContainText(`Card ${number} of 3`);
    await phone.locator('.option').first().click();
    await expect(page.getByText('1 of 1 have answered')).toBeVisible();
    await expect(page.locator('.explanation, .option.right')).toHaveCount(0);
    await pressAfresh(page, 'Enter');
    await expect(phone.locator('.explanation')).toHaveText(await page.locator('.explanation').textContent());
  }
  await expectAccessible(page);
  await pressAfresh(page, 'Enter');
  await expect(phone.getByText('That was all. Thank you!')).toBeVisible();

  await button(page, 'Key in slips').click();
  await page.getByLabel('Ben').fill('123');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.getByRole('heading', { name: /Heat, cold, burns and bites taught on/ })).toBeVisible();
  // The third card was new to both, and the second to Ben.
  await expect(page.locator('li.taught')).toContainText('of 3');
});

test('a key that bounces does not give the next card away', async ({ page, centre }) => {
  await openProgress(page, centre);
  await button(page, 'Teach this now').click();
  await page.getByRole('radio', { name: /On paper/ }).check();
  await button(page, 'Start').click();
  await expect(page.getByText('Take a slip')).toBeVisible();
  // The second press comes as soon as the card is up, which a slow test could not rely on.
  await page.evaluate(async () => {
    const [first, second] = [1, 2].map(
      () => new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }),
    );
    document.body.dispatchEvent(first);
    while (!document.querySelector('.question')) await new Promise(requestAnimationFrame);
    document.body.dispatchEvent(second);
  });
  await button(page, 'End here').click();
  await confirm(page, 'End here');
  await expect(page.getByText('That was all')).toBeVisible();
  expect(String(centre.sql('SELECT step FROM rounds'))).toBe('1');
});

test('each revision sheet explains its own misses, and has ten cards with the answers on their back', async ({
  page,
  centre,
}) => {
  await openProgress(page, centre);
  const pages = pdfPages(await downloaded(page, button(page, 'Revision sheets')));
  const cards = centre.cards.map((card) => ({ ...card, ...card.en }));
  const testCards = ['@test', '@test-b'].flatMap((name) => centre.deck(name).cards.map((card) => card.id));
  const holds = (text, part) => text.replaceAll(/[\s-]/g, '').includes(part.replaceAll(/[\s-]/g, ''));
  for (const [name, missed] of [
    ['Anna', ['01', '02']],
    ['Ben', ['02']],
    ['Zoe', []],
  ]) {
    const own = [...pages.keys()].filter((place) => pages[place].includes(`${name} ·`));
    const front = own.find((place) => pages[place].includes('Now try these'));
    expect(own[0] % 2, 'it begins on a sheet of its own').toBe(0);
    expect(front % 2, 'the cards are on the front of a sheet').toBe(0);
    const explained = cards.filter((card) => holds(pages[own[0]], card.explanation));
    expect(explained.map((card) => card.id)).toEqual(missed.map((number) => `heat-cold-bites-${number}`));

    const answered = cards.filter((card) => holds(pages[front + 1], card.explanation));
    expect(answered).toHaveLength(10);
    for (const card of answered) {
      expect(holds(pages[front], card.question), card.id).toBe(true);
      expect(holds(pages[front + 1], `) ${card.options[card.key]}`), card.id).toBe(true);
      expect(testCards).not.toContain(card.id);
      if (missed.length) expect(card.skill).toBe('heat-cold-bites');
    }
  }
});

test('the hands-on grid is filled in by keyboard, as fast as it is typed', async ({ page, centre }) => {
  await openProgress(page, centre);
  await button(page, 'Hands-on').click();
  await page.getByLabel('Date', { exact: true }).fill('2026-03-02');
  await page.getByLabel('Assessor').fill('Made-up assessor');
  await page.locator('[data-cell="0,0"]').focus();
  for (const key of ['3', '2', '1', '3', 'Delete', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expectAccessible(page);
  await page.getByLabel('with help', { exact: true }).check();
  await page.getByLabel('Note').fill('Forgot to look behind');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(centre.table('practical')).toMatchObject([
    { learner: 'Anna', task_id: 'bike-check', mark: 'on-their-own', date: '2026-03-02', assessor: 'Made-up assessor' },
    { learner: 'Ben', task_id: 'bike-check', mark: 'with-help' },
    { learner: 'Ben', task_id: 'start-stop', mark: 'with-help', note: 'Forgot to look behind' },
    { learner: 'Zoe', task_id: 'bike-check', mark: 'not-yet' },
  ]);

  // An older sheet is keyed in after a look elsewhere, and Delete takes back its mark alone.
  await page.getByLabel('Date', { exact: true }).fill('2026-02-01');
  await button(page, 'Attendance').click();
  await button(page, 'Hands-on').click();
  await page.locator('[data-cell="0,0"]').press('1');
  await expect(page.getByText('goes on showing the later mark, of 2/3/2026')).toBeVisible();
  await page.locator('[data-cell="0,0"]').press('Delete');
  await expect(page.getByText('Take back a mark of Anna')).toBeVisible();
  expect(centre.table('practical').filter((row) => row.learner === 'Anna')).toMatchObject([{ mark: 'on-their-own' }]);

  await button(page, 'Tasks').click();
  await button(page, 'New task').click();
  await page.keyboard.type('<b>Towing</b>\tHitches the trailer');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('columnheader', { name: '<b>Towing</b>' })).toBeVisible();
  const blank = pdfPages(await downloaded(page, button(page, 'Print a blank grid'))).join(' ');
  for (const part of ['Anna', 'Zoe', '13. <b>Towing</b>', 'Hitches the trailer']) expect(blank).toContain(part);
  expect(blank).not.toContain('Forgot');
});

test('attendance is corrected, a ride is added, and the class is archived', async ({ page, centre }) => {
  await openProgress(page, centre);
  await button(page, 'Attendance').click();
  await page.getByRole('button', { name: /^Ben, .*: present/ }).click();
  await expect(page.getByRole('heading', { name: 'Attendance: 67%' })).toBeVisible();
  await button(page, 'Add a day').click();
  await page.keyboard.type('Ride');
  await page.getByLabel('Date', { exact: true }).fill('2026-03-08');
  await page.getByRole('checkbox', { name: 'Zoe' }).uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /^Zoe 1 of 2/ })).toBeVisible();
  await button(page, 'Undo').click();
  await confirm(page, 'Undo');
  await expect(page.getByRole('row', { name: /^Zoe 1 of 1/ })).toBeVisible();

  await button(page, 'Back').click();
  await button(page, 'Classes').click();
  await expect(button(page, 'Delete the class')).toBeHidden();
  await button(page, 'Archive the class').click();
  await confirm(page, 'Archive the class');
  await expect(page.getByText('This class is archived')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Progress').click();
  await expect(page.locator('.lead')).toContainText('Teach next');
});
