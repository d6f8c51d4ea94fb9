import { Caller, LONG_NAMES } from '../support/centre.js';
import { Board, button, expect, test } from '../support/fixtures.js';
import { Lesson } from '../support/lesson.js';

const WORDS = LONG_NAMES.flatMap((name) => name.split(/[ -]/)).filter((word) => word.length > 8);

/** Each of the words that the page shows lies on one line, and inside whatever would clip it. */
async function expectWhole(page, least) {
  await page.evaluate(() => document.fonts.ready);
  const { found, faults } = await page.evaluate((words) => {
    const isClippedBy = (box, line) => {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      const isCutAtASide = line.right > edges.right + 1 || line.left < edges.left - 1;
      const isCutBelow = line.top + line.height * 0.8 > edges.bottom;
      return (/hidden|clip/.test(overflowX) && isCutAtASide) || (overflowY === 'hidden' && isCutBelow);
    };
    const result = { found: 0, faults: [] };
    const texts = document.createTreeWalker(
      document.querySelector('dialog[open]') ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    while (texts.nextNode()) {
      const text = texts.currentNode;
      for (const word of words.filter((word) => text.data.includes(word) && !text.parentElement.closest('.unseen'))) {
        const range = new Range();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + word.length);
        const [line, ...more] = range.getClientRects();
        if (!line) continue;
        result.found += 1;
        if (more.length) result.faults.push(`${word} is broken`);
        if (line.right > innerWidth) result.faults.push(`${word} runs off the page`);
        for (let box = text.parentElement; box; box = box.parentElement) {
          if (isClippedBy(box, line)) result.faults.push(`${word} is cut off by ${box.tagName}.${box.className}`);
          if (getComputedStyle(box).overflowY === 'auto') break;
        }
      }
    }
    return result;
  }, WORDS);
  expect(faults).toEqual([]);
  expect(found).toBeGreaterThanOrEqual(least);
}

test('long surnames stay whole on the board, on a phone and on the dashboard', async ({ page, centre, joinPhone }) => {
  await centre.serve({ phones: true });
  const seats = [...LONG_NAMES, 'Anna', 'Ben'].map((name) => [name]);
  const view = await centre.startGame(seats, { phones: true });
  const board = new Board(page, centre);
  await board.open(view);
  await page.getByRole('dialog').waitFor();
  await expectWhole(page, WORDS.length);

  const phone = await joinPhone(view.room.reach.address, LONG_NAMES[0]);
  await expectWhole(phone, 2);
  await expect(page.getByText('1 of 8 have joined')).toBeVisible();
  await expectWhole(page, WORDS.length);
  await button(phone, 'This is not me').click();
  await button(phone, 'Pick my own name').click();
  await phone.getByText('Tap your name').waitFor();
  await expectWhole(phone, WORDS.length);

  await page.keyboard.press('Escape');
  await board.chooseFromMenu('Switch phones off');
  await expectWhole(page, WORDS.length);
  for (let turn = 0; turn < seats.length; turn++) {
    await board.playTo('route');
    await expectWhole(page, WORDS.length);
    await board.playTo('question');
    await expectWhole(page, WORDS.length);
    await board.playTo('turn-over', () => seats[turn][0] !== 'Anna');
  }
  await board.chooseFromMenu('End the game');
  await button(page.getByRole('dialog').last(), 'End the game').click();
  await button(page, 'Home').waitFor();
  await expectWhole(page, 1);

  await button(page, 'Home').click();
  await button(page, 'Progress').click();
  for (const tab of ['Class and learners', 'Hands-on', 'Attendance']) {
    await button(page, tab).click();
    await page.getByRole('rowheader', { name: LONG_NAMES[0] }).waitFor();
    await expectWhole(page, WORDS.length);
  }
});

test("long surnames stay whole in a lesson's teams", async ({ page, centre }) => {
  await centre.serve({ phones: true });
  const names = [1, 2, 3, 4].flatMap((number) => LONG_NAMES.map((name) => `${name} ${number}`));
  const lesson = await Lesson.start(
    centre,
    names.map((name) => ({ new: name })),
  );
  await Caller.forAll(lesson.view);
  await new Board(page, centre).open(lesson.view);
  await expectWhole(page, 4 * WORDS.length);
});
