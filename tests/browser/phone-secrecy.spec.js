import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Caller, pause, ROOT, seededRandom, teamsOf } from '../support/centre.js';
import { expect, test } from '../support/fixtures.js';

async function withPhones(centre, seats) {
  await centre.serve({ phones: true });
  const view = await centre.toCard(await centre.startGame(seats, { phones: true }));
  return { view, phones: await Caller.forAll(view) };
}

test('what a phone receives before the reveal does not depend on the key or on the rider’s choice', async ({
  centre,
}) => {
  const { view, phones } = await withPhones(centre, [['Anna', 'Nikos', 'Zoe']]);
  await phones.get('Anna').answer(1, 0);
  await phones.get('Nikos').answer(1, 1);
  const received = async (names) =>
    JSON.stringify(await Promise.all(names.map(async (name) => (await phones.get(name).view()).reply)));
  async function changeBehindTheScenes(sql) {
    centre.sql(sql);
    await centre.call('resume', { game: view.id });
  }
  const everybodySaw = await received(['Anna', 'Nikos', 'Zoe']);
  const theOthersSaw = await received(['Nikos', 'Zoe']);
  expect(everybodySaw).toContain(JSON.stringify(view.card.face.el.question));
  for (const key of [1, 2, 3]) {
    await changeBehindTheScenes(`UPDATE events SET body = json_set(body, '$.key', ${key}) WHERE body LIKE '%card-drawn%';
      UPDATE card_versions SET content = json_set(content, '$.key', ${key}, '$.el.explanation', '${key}');
      UPDATE answers SET correct = (option = ${key}), marked = (option = ${key})`);
    expect(await received(['Anna', 'Nikos', 'Zoe'])).toBe(everybodySaw);
  }
  await changeBehindTheScenes('UPDATE answers SET option = (option + 1) % 4 WHERE mode = 0');
  expect(await received(['Nikos', 'Zoe'])).toBe(theOthersSaw);
});

test('a phone reaches no host request, no deck and no picture but that of its card', async ({ centre }) => {
  const { view, phones } = await withPhones(centre, [['Anna']]);
  const phone = phones.get('Anna');
  for (const path of ['/api', '/api/file', '/index.html', '/%2e%2e/host/index.html']) {
    for (const method of ['GET', 'POST']) {
      const { status } = await fetch(phone.origin + path, { method });
      expect(String(status), `${method} ${path}`).toMatch(/404|405/);
    }
  }
  expect(await phone.send({ type: 'list_cards', token: phone.token })).toMatchObject({ id: 'bad-request' });

  const illustrated = centre.cards.filter((card) => card.picture);
  const details = await Promise.all(illustrated.slice(0, 5).map(({ id }) => centre.call('card', { id })));
  const { picture } = details.find((detail) => detail.picture !== view.card.picture);
  expect((await fetch(centre.address.replace('/?', `/pictures/${picture}?`))).ok).toBe(true);
  expect((await fetch(`${phone.origin}/pictures/${picture}?token=${phone.token}`)).ok).toBe(false);
});

test('a phone cannot act under another name, until the instructor frees it and the door is open', async ({
  centre,
}) => {
  const { view, phones } = await withPhones(centre, [['Anna', 'Nikos']]);
  const { lesson } = view;
  const anna = view.riders[0].members[0].id;
  const nikos = phones.get('Nikos');
  const stranger = new Caller(view);
  expect(await nikos.send({ type: 'view', token: nikos.token, learner: anna })).toMatchObject({ id: 'bad-request' });
  await nikos.send({ type: 'move', token: nikos.token, step: view.step, choice: 0 });
  expect(await centre.call('game', { game: view.id })).toMatchObject({ step: view.step });
  expect(await stranger.view()).toMatchObject({ id: 'unknown-phone' });
  expect(await stranger.join(anna)).toMatchObject({ id: 'name-taken' });

  await centre.call('free_phone', { lesson, learner: anna });
  await centre.call('set_door', { lesson, open: false });
  expect(await phones.get('Anna').view()).toMatchObject({ id: 'unknown-phone' });
  expect(await stranger.join(anna)).toMatchObject({ id: 'door-closed' });
  await centre.call('set_door', { lesson, open: true });
  expect(await stranger.join(anna)).toMatchObject({ reply: { name: 'Anna' } });
});

test('a phone is held to its limits of size, of guesses and of pace', async ({ centre }) => {
  const { phones } = await withPhones(centre, [['Anna']]);
  const phone = phones.get('Anna');
  expect(await phone.send({ type: 'view', token: 'a'.repeat(3000) })).toMatchObject({ status: 413 });
  const guesses = await Promise.all(Array.from({ length: 12 }, () => phone.send({ type: 'names', code: 'wrong' })));
  expect(guesses.map((guess) => guess.id)).toContain('slow-down');
  const flood = await Promise.all(Array.from({ length: 600 }, () => phone.view()));
  expect(flood.map((reply) => reply.status)).toContain(429);
});

test('40 phones that drop at random lose and double nothing', async ({ centre }) => {
  const random = seededRandom(1);
  let { view, phones } = await withPhones(centre, teamsOf(40));
  const acknowledged = new Set();
  const sent = new Set();
  for (let card = 1; card <= 5; card++) {
    await Promise.all(
      [...phones].map(async ([name, phone]) => {
        // Some are away for this card, some lose the line in mid-request and may try again, some send twice.
        for (let tries = Math.floor(random() * 4); tries > 0; tries--) {
          sent.add(`${name} ${card}`);
          const signal = random() < 0.4 ? AbortSignal.timeout(Math.ceil(random() * 30)) : undefined;
          const { reply } = await phone.answer(card, tries, signal).catch(() => ({}));
          if (Number.isInteger(reply?.game.mine)) acknowledged.add(`${name} ${card}`);
          await pause(random() * 20);
        }
      }),
    );
    if (card === 3) {
      await centre.kill();
      await centre.serve({ phones: true });
    }
    do view = await centre.act(await centre.call('resume', { game: view.id }));
    while (view.cardNumber === card && view.moves.length);
  }
  const stored = centre
    .sql(
      `SELECT l.name || ' ' || (SELECT count(*) FROM events WHERE body LIKE '%card-drawn%' AND id <= a.event)
    FROM answers a JOIN learners l ON l.id = a.learner`,
    )
    .split('\n');
  console.log(`sent ${sent.size}, acknowledged ${acknowledged.size}, stored ${stored.length}`);
  expect(acknowledged.size).toBeGreaterThan(80);
  expect(stored).toEqual(expect.arrayContaining([...acknowledged]));
  expect(new Set(stored).size).toBe(stored.length);
});

test('the phone page is under 100 KB compressed', () => {
  const files = readdirSync(join(ROOT, 'ui/dist/phone'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  console.log(`phone page: ${bytes} bytes`);
  expect(files.length).toBeGreaterThan(2);
  expect(bytes).toBeLessThan(100_000);
});
