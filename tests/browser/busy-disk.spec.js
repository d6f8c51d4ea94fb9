import { Caller, pause, teamsOf } from '../support/centre.js';
import { Board, expect, test } from '../support/fixtures.js';

const PHONES = 30;
const EARLY = 5;
const LOCKED_MS = 10_000;
/** As long as the phone page waits for a reply before it sends again. */
const PATIENCE_MS = 8000;

test('30 phones all have their answer stored, though the database is locked for ten seconds', async ({
  page,
  centre,
  joinPhone,
}) => {
  await centre.serve({ phones: true });
  const view = await centre.toCard(await centre.startGame(teamsOf(PHONES), { phones: true }));
  const members = view.riders.flatMap((rider) => rider.members);
  const rider = members.find((member) => member.name === view.turn.answerer);
  const [onRealPage, ...others] = members.filter((member) => member !== rider);
  const realPhone = await joinPhone(view.room.reach.address, onRealPage.name);
  const board = new Board(page, centre);
  await board.open(view);
  const phones = [];
  for (const member of [rider, ...others]) {
    const phone = new Caller(view);
    await phone.join(member.id);
    phones.push(phone);
  }
  async function answerUntilStored(phone) {
    for (;;) {
      const { reply } = await phone.answer(view.cardNumber, 0, AbortSignal.timeout(PATIENCE_MS)).catch(() => ({}));
      if (reply) return reply.game;
      await pause(1000);
    }
  }

  for (const phone of phones.slice(0, EARLY)) await answerUntilStored(phone);
  const release = await centre.holdWriteLock();
  const late = Promise.all(phones.slice(EARLY).map(answerUntilStored));
  await realPhone.locator('.option').first().click();
  await pause(LOCKED_MS);
  expect(await board.phase()).toBe('sealed');
  expect(await phones[0].view()).toMatchObject({ reply: { game: { mine: 0, solution: null } } });
  await expect(realPhone.locator('.state')).toHaveText('Sending…');
  await expect(realPhone.getByRole('status')).toHaveText('');
  await release();

  for (const game of await late) expect(game.mine).toBe(0);
  await expect(page.locator('.option .count').first()).toHaveText(String(PHONES));
  await expect(realPhone.locator('.state')).toContainText(/Right|Not this time/);
  expect(centre.table('answers')).toHaveLength(PHONES);
});
