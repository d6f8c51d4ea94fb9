// Exports, pages and imports in a made-up centre: classes of 25, and 200 answers a learner over ten lessons.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Centre, PROGRAMS, seededRandom } from '../support/centre.js';
import { medians, millis, report } from './measure.js';

/** Returns the file's path. */
export function writeResults(centre, learners, { hasIds }) {
  const cards = centre.cards.slice(0, 105);
  const header = `${hasIds ? 'answer_id,' : ''}learner,class,answered_at,card,chosen,correct,seconds\n`;
  const file = centre.file(`answers-${learners}.csv`, header);
  const random = seededRandom(1);
  let serial = 0;
  for (let group = 0; group < learners / 25; group++) {
    let rows = '';
    for (let answer = 0; answer < 5000; answer++) {
      const learner = group * 25 + (answer % 25);
      const card = cards[Math.floor(random() * 105)];
      const isRight = random() < 0.45 + (learner % 10) / 20;
      const at = new Date(Date.UTC(2024, 0, 1 + group * 3 + Math.floor(answer / 500) * 7, 8, 0, answer % 500));
      const id = hasIds ? `00000000-0000-7000-8000-${String(serial++).padStart(12, '0')},` : '';
      rows += `${id}Learner ${learner},Class ${group},${at.toISOString()},${card.id},"${card.en.options[Number(!isRight)].replaceAll('"', '""')}",${Number(isRight)},8\n`;
    }
    appendFileSync(file, rows);
  }
  return file;
}

export function filledCentre(learners) {
  const centre = new Centre();
  centre.run('answers', 'import', writeResults(centre, learners, { hasIds: true }));
  return centre;
}

export async function exportsAndPages(small, large) {
  const flat = join(large.folder, 'flat.db');
  const table = join(large.folder, 'flat.csv');
  const sink = join(large.folder, 'sink');
  large.run('--lang', 'en', 'export', 'answers', '--output', table);
  execFileSync('sqlite3', [flat, `.import --csv ${table} answers`]);
  const shell = (line) => () => millis(() => execFileSync('sh', ['-c', `${line} > ${sink}`]));
  const ours = (centre, words) => `${join(PROGRAMS, 'cyclovet-cli')} --data-dir ${centre.data} --lang en ${words}`;

  report(
    'export answers',
    ...(await medians(3, shell(ours(large, 'export answers')), shell(`sqlite3 -csv ${flat} 'SELECT * FROM answers'`))),
    'ms',
  );
  report(
    'export answers, peak memory',
    Number(spawnSync('sh', ['-c', `/usr/bin/time -f %M ${ours(large, 'export answers')} > ${sink}`]).stderr) / 1024,
    null,
    'MB',
  );
  const grouped = `sqlite3 -csv ${flat} 'SELECT learner_id, topic, count(*), sum(correct) FROM answers GROUP BY 1, 2'`;
  const [topics, baseline, fewer] = await medians(
    3,
    shell(ours(large, 'export topics')),
    shell(grouped),
    shell(ours(small, 'export topics')),
  );
  report('export topics', topics, baseline, 'ms');
  report('export topics, against a tenth of the answers', topics, fewer, 'ms');
  report(
    "one class's table, against a tenth",
    ...(await medians(7, ...[large, small].map((centre) => shell(ours(centre, "export topics --class 'Class 3'"))))),
    'ms',
  );

  const page = async (centre) => {
    await centre.serve();
    const filter = { class: (await centre.call('classes')).classes.find((one) => one.name === 'Class 3').id };
    return () => millis(() => centre.call('class_page', { filter }));
  };
  report("one class's page, against a tenth", ...(await medians(9, await page(large), await page(small))), 'ms');
  await Promise.all([small.kill(), large.kill()]);
}

export async function cardImports() {
  const time = (count) => async () => {
    const centre = new Centre();
    const rows = Array.from({ length: count }, (_, card) => `Ερώτηση ${card};,σωστή,λάθος α,λάθος β,λάθος γ\n`);
    const file = centre.file('cards.csv', `question,correct,wrong1,wrong2,wrong3\n${rows.join('')}`);
    return millis(() => centre.run('deck', 'import', file, '--topic', 'behaviour', '--level', 'A')).finally(() =>
      centre.close(),
    );
  };
  report('deck import, 100,000 cards against 10,000', ...(await medians(1, time(100_000), time(10_000))), 'ms');
}
