// KILLS=200 makes the long run of docs/data-safety.md.
import { once } from 'node:events';
import { join } from 'node:path';
import { Centre, pause, seededRandom } from '../support/centre.js';
import { expect, test } from '../support/fixtures.js';

const KILLS = Number(process.env.KILLS ?? 18);

test('a kill at any moment loses no acknowledged answer and leaves nothing half done', async ({ centre: source }) => {
  test.setTimeout(60_000 + KILLS * 10_000);
  const random = seededRandom(7);
  source.run('demo', '--learners', '6', '--games', '3', '--seed', '1');
  const backup = join(source.folder, 'b.db');
  const results = join(source.folder, 'a.csv');
  const all = source.table('answers').length;
  source.run('backup', backup);
  source.run('export', 'answers', '--output', results);

  // Each starts on an empty folder, so first start is among the moments. An uncut run gives each its span.
  const jobs = [
    ['demo', '--games', '2', '--verbose'],
    ['demo', '--lesson', '15', '--learners', '6', '--verbose'],
    ['demo', '--lesson', '15', '--learners', '6', '--verbose', '--without-phones'],
    ['answers', 'import', results],
    ['merge', backup],
    ['restore', backup],
  ];
  const spans = new Map();
  let kills = 0;
  let acknowledged = 0;
  for (let run = 0; kills < KILLS; run++) {
    const centre = new Centre();
    const job = jobs[run % jobs.length];
    const start = performance.now();
    const child = centre.start(...job);
    let printed = '';
    child.stdout.on('data', (text) => (printed += text));
    const ended = once(child, 'close');
    if (spans.has(job)) {
      await pause(random() * spans.get(job));
      child.kill('SIGKILL');
    }
    const [, signal] = await ended;
    if (!signal) spans.set(job, performance.now() - start);
    kills += Number(signal === 'SIGKILL');

    expect(centre.attempt('check').status, `${job[0]}, run ${run}`).toBe(0);
    const stored = centre.table('answers').map((row) => row.answer_id);
    const ids = job[0] === 'demo' ? printed.split('\n').slice(0, -1) : [];
    expect(stored).toEqual(expect.arrayContaining(ids));
    if (job[0] !== 'demo') expect(printed ? [all] : [0, all]).toContain(stored.length);
    acknowledged += ids.length;
    await centre.close();
  }
  console.log(`${kills} kills; ${acknowledged} answers acknowledged in play, none lost`);
});
