import { pause, seededRandom, teamsOf } from '../support/centre.js';
import { expect, test } from '../support/fixtures.js';
import { Lesson, READING_MS } from '../support/lesson.js';

async function atFirstStop(centre, learners) {
  await centre.serve({ phones: true });
  const lesson = await Lesson.start(centre, teamsOf(learners).flat());
  await lesson.joinPhones();
  await lesson.playTo('on-phones');
  return lesson;
}

async function changeBehindTheScenes(lesson, sql) {
  lesson.centre.sql(sql);
  lesson.view = await lesson.centre.call('resume', { game: lesson.view.id });
}

const received = async (phone) => (await phone.view()).reply;

test('what a phone receives of its card at a stop does not depend on the key', async ({ centre }) => {
  const lesson = await atFirstStop(centre, 6);
  const phone = lesson.phones.get('Learner 1');
  const before = await received(phone);
  expect(before.stop.round.card.face.el.options).toHaveLength(4);
  for (const key of [1, 2, 3]) {
    await changeBehindTheScenes(
      lesson,
      `UPDATE card_versions SET content = json_set(content, '$.key', ${key}, '$.el.explanation', 'Changed')`,
    );
    expect(await received(phone)).toEqual(before);
  }
  // The change did reach the stop.
  const { reply } = await phone.answerStop(before.stop.round, 0, READING_MS);
  expect(reply.stop.round.feedback.solution.explanation.el).toBe('Changed');
});

test('during a stop neither the screen nor another phone shows how anybody has answered', async ({ centre }) => {
  const lesson = await atFirstStop(centre, 6);
  await lesson.answerStop();
  const own = lesson.phones.get('Learner 1');
  const others = [...lesson.phones.values()].filter((phone) => phone !== own);
  const seen = async () => [lesson.view.timed, lesson.view.riders, ...(await Promise.all(others.map(received)))];
  const before = await seen();
  await changeBehindTheScenes(
    lesson,
    `UPDATE answers SET correct = 0, marked = 0, option = (option + 1) % 4
     WHERE round IS NOT NULL AND learner = (SELECT id FROM learners WHERE name = 'Learner 1')`,
  );
  expect((await received(own)).stop.round.feedback.correct).toBe(false);
  expect(await seen()).toEqual(before);
});

test('at a stop a phone gets the picture of its own card, and not that of another', async ({ centre }) => {
  const lesson = await atFirstStop(centre, 12);
  const shown = new Map([...lesson.phones.values()].map((phone) => [phone, new Set()]));
  const serves = async (phone, picture) => (await fetch(`${phone.origin}/pictures/${picture}?token=${phone.token}`)).ok;
  for (let card = 0; card < lesson.view.timed.stop.cards; card++) {
    for (const [phone, pictures] of shown) {
      const { picture } = (await received(phone)).stop.round.card;
      if (picture) expect(await serves(phone, picture)).toBe(true);
      pictures.add(picture);
    }
    if (card < lesson.view.timed.stop.cards - 1) await lesson.answerStop(() => true, 0);
  }
  const [[phone, own], ...others] = shown;
  const foreign = others.flatMap(([, pictures]) => [...pictures]).filter((picture) => picture && !own.has(picture));
  expect(foreign).not.toEqual([]);
  for (const picture of foreign) expect(await serves(phone, picture)).toBe(false);
});

test('40 phones that drop at random lose and double nothing at a stop, through a kill', async ({ centre }) => {
  const random = seededRandom(2);
  const lesson = await atFirstStop(centre, 40);
  const acknowledged = new Map();
  async function answerShakily([name, phone]) {
    const round = (await phone.view().catch(() => ({}))).reply?.stop?.round;
    for (let tries = round ? Math.floor(random() * 4) : 0; tries > 0; tries--) {
      const signal = random() < 0.4 ? AbortSignal.timeout(Math.ceil(random() * 30)) : undefined;
      const { reply } = await phone.answerStop(round, tries, READING_MS, signal).catch(() => ({}));
      if (reply?.stop) {
        expect(reply.stop.round.done).toBe(round.done + 1);
        acknowledged.set(name, reply.stop.round.done);
      }
    }
  }
  for (let card = 1; card <= 5; card++) {
    const answering = Promise.all([...lesson.phones].map(answerShakily));
    if (card === 3) {
      await pause(100);
      await centre.kill();
      await answering;
      await centre.serve({ phones: true });
    }
    await answering;
    await centre.call('resume', { game: lesson.view.id });
  }
  const stored = centre.table('answers').filter(({ mode }) => ['stop', 'rushed'].includes(mode));
  expect(acknowledged.size).toBeGreaterThan(30);
  for (const [name, count] of acknowledged) {
    expect(stored.filter(({ learner }) => learner === name).length).toBeGreaterThanOrEqual(count);
  }
  expect(new Set(stored.map(({ learner, card }) => `${learner} ${card}`)).size).toBe(stored.length);
  expect(centre.run('--lang', 'en', 'check')).toContain('sound');
});
