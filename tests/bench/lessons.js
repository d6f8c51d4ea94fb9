// How well one lesson finds a learner's weakest topic. Every lesson is played by `demo --lesson` in a new centre.
import { once } from 'node:events';
import { Centre, seededRandom } from '../support/centre.js';

const CLASSES = Number(process.env.CLASSES ?? 125);
const CLASS_SIZE = 16;
const TOPICS = ['behaviour', 'maintenance', 'first-aid'];
const GUESS = 0.25;
/** In logits. The app knows neither: it starts from a gap of 0.9 and no spread. */
const SERIES_GAP = 0.6;
const CARD_SPREAD = 0.8;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (rows, counts) => `${(100 * mean(rows.map((row) => Number(counts(row))))).toFixed(1)}%`;
const chance = (ability, difficulty) => GUESS + (1 - GUESS) / (1 + Math.exp(difficulty - ability));

/** Found by bisection. */
function abilityFor(share, difficulties) {
  let low = -9;
  let high = 9;
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (mean(difficulties.map((difficulty) => chance(middle, difficulty))) < share) low = middle;
    else high = middle;
  }
  return low;
}

/** Each learner is 70 to 90% right, and `gap` less in one topic. */
function inventClass(cards, gap, random) {
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const rated = cards.map((card) => ({ card, difficulty: (card.level === 'B') * SERIES_GAP + CARD_SPREAD * normal() }));
  const rows = ['learner,card,chance'];
  const weakTopics = new Map();
  for (let number = 1; number <= CLASS_SIZE; number++) {
    const name = `Made-up ${number}`;
    const usual = 0.7 + 0.2 * random();
    weakTopics.set(name, TOPICS[Math.floor(random() * TOPICS.length)]);
    for (const topic of TOPICS) {
      const inTopic = rated.filter(({ card }) => card.topic === topic);
      const share = topic === weakTopics.get(name) ? usual - gap : usual;
      const ability = abilityFor(
        share,
        inTopic.map(({ difficulty }) => difficulty),
      );
      for (const { card, difficulty } of inTopic) rows.push(`${name},${card.id},${chance(ability, difficulty)}`);
    }
  }
  return { file: rows.join('\n'), weakTopics };
}

async function playClass(cards, gap, flags, seed) {
  const centre = new Centre();
  const { file, weakTopics } = inventClass(cards, gap, seededRandom(seed * 7919));
  const words = ['demo', '--lesson', '45', '--chances', centre.file('chances.csv', file), '--seed', String(seed)];
  const [status] = await once(centre.start(...words, ...flags), 'close');
  if (status !== 0) throw new Error(`the lesson with seed ${seed} failed`);
  const learners = centre.table('learners').map((row) => ({
    isFound: row.weakest_topic === weakTopics.get(row.learner),
    isClear: row.weakest_clear === '1',
    answers: Number(row.answers),
  }));
  await centre.close();
  return learners;
}

async function playClasses(cards, gap, flags) {
  const seeds = Array.from({ length: CLASSES }, (_, place) => place + 1);
  const learners = [];
  const playUntilDone = async () => {
    while (seeds.length) learners.push(...(await playClass(cards, gap, flags, seeds.pop())));
  };
  await Promise.all([playUntilDone(), playUntilDone()]);
  return learners;
}

export async function weakestTopics() {
  const shipped = new Centre();
  const cards = ['@builtin', '@bank'].flatMap((name) => shipped.deck(name).cards);
  await shipped.close();
  for (const [medium, flags] of Object.entries({ phones: [], paper: ['--without-phones'] })) {
    const uneven = await playClasses(cards, 0.25, flags);
    const level = await playClasses(cards, 0, flags);
    const clear = uneven.filter((one) => one.isClear);
    console.log(
      `${medium}, ${uneven.length} learners with ${mean(uneven.map((one) => one.answers))} answers each:`,
      `weak topic lowest ${percent(uneven, (one) => one.isFound)},`,
      `called clear ${percent(uneven, (one) => one.isClear && one.isFound)},`,
      `clear calls right ${percent(clear, (one) => one.isFound)};`,
      `of ${level.length} level learners, called clear ${percent(level, (one) => one.isClear)}`,
    );
  }
}
