// A lesson with 200 phones, over loopback.
import { readFileSync } from 'node:fs';
import { Centre, pause, seededRandom, teamsOf } from '../support/centre.js';
import { Lesson, READING_MS } from '../support/lesson.js';
import { millis, post, quantile, report } from './measure.js';

const PHONES = 200;
const CARDS = 5;
/** Each phone answers 2 to 6 seconds after its card came, which is over seven times a class's pace. */
const SPREAD_MS = 4000;

const send = (phone, request, query = '') => post(`${phone.origin}/play${query}`, { ...request, token: phone.token });

/** From the last answer until each other phone shows the solution. */
async function revealDelays(lesson) {
  await lesson.playTo('question');
  const [last, ...others] = lesson.phones.values();
  const answer = (phone) => send(phone, { type: 'answer', card: lesson.view.cardNumber, choice: 0, millis: 1 });
  const seenAt = others.map(async (phone) => {
    let { revision, reply } = await answer(phone);
    while (!reply?.game.solution) ({ revision, reply } = await send(phone, { type: 'view' }, `?after=${revision}`));
    return performance.now();
  });
  while (lesson.view.answered < PHONES - 1) await pause(100).then(() => lesson.refresh());
  await pause(200);
  const lastAnswer = performance.now();
  await answer(last);
  return (await Promise.all(seenAt)).map((at) => at - lastAnswer);
}

/** From each answer until the reply with the next card. */
async function nextCardDelays(lesson, cards, reading) {
  const delays = [];
  const answerAll = async (phone) => {
    let { reply } = await send(phone, { type: 'view' });
    for (let card = 0; card < cards; card++) {
      const { id, cardNumber } = reply.stop.round;
      await pause(reading());
      const answer = { type: 'answer', round: id, card: cardNumber, choice: 0, millis: READING_MS };
      delays.push(await millis(async () => ({ reply } = await send(phone, answer))));
      if (!reply.stop.round.card || reply.stop.round.cardNumber === cardNumber) throw new Error('no next card');
    }
  };
  await Promise.all([...lesson.phones.values()].map(answerAll));
  return delays;
}

/** As the projector does. Resolves once the stop is over. */
async function followStop(lesson) {
  while (lesson.stage === 'on-phones') {
    await lesson.centre.call('wait', { lesson: lesson.view.lesson, revision: lesson.view.revision });
    await lesson.refresh();
  }
}

export async function manyPhones() {
  const centre = new Centre();
  await centre.serve({ phones: true });
  const memory = () =>
    Number(readFileSync(`/proc/${centre.server.pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)[1]) / 1024;
  const lesson = await Lesson.start(centre, teamsOf(PHONES).flat());
  const before = memory();
  await lesson.joinPhones();
  const reveals = [];
  for (let card = 0; card < CARDS; card++) reveals.push(...(await revealDelays(lesson)));
  await lesson.playTo('on-phones');
  const following = followStop(lesson);
  const random = seededRandom(3);
  const atOwnPace = await nextCardDelays(lesson, CARDS, () => READING_MS + random() * SPREAD_MS);
  const allAtOnce = await nextCardDelays(lesson, 1, () => READING_MS);
  await lesson.act({ type: 'close-stop' });
  await following;

  const sent = PHONES * (lesson.view.cardNumber + CARDS + 1);
  console.log(`${PHONES} phones: ${sent} answers sent, ${centre.table('answers').length} stored`);
  const reveal = quantile(reveals, 0.95);
  report('the next card at a stop against a reveal, 95th percentiles', quantile(atOwnPace, 0.95), reveal, 'ms');
  report('the same if all answer in one instant', quantile(allAtOnce, 0.95), reveal, 'ms');
  report('growth of the app', memory() - before, null, 'MB');
  await centre.close();
}
