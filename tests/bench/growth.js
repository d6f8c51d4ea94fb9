// How importing, merging and checking grow from 100,000 answers to a million, in files with no ids.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Centre, PROGRAMS } from '../support/centre.js';
import { writeResults } from './data.js';
import { millis, quantile, report } from './measure.js';

const RUNS = 3;
const BARE_TABLE = `
  CREATE TABLE answers (learner, class, answered_at, card, chosen, correct, seconds);
  CREATE UNIQUE INDEX once ON answers (learner, answered_at, card);`;

/** Each command starts as a user's would. The merge brings all the answers to an empty PC. */
async function oneRun(file) {
  const source = new Centre();
  const target = new Centre();
  try {
    const peak = join(source.folder, 'peak');
    const command = [join(PROGRAMS, 'cyclovet-cli'), '--data-dir', source.data, 'answers', 'import', file];
    const bare = [join(source.folder, 'bare.db'), BARE_TABLE, `.import --csv --skip 1 ${file} answers`];
    const backup = join(source.folder, 'backup.db');
    const figures = {
      import: await millis(() => execFileSync('/usr/bin/time', ['-f', '%M', '-o', peak, ...command])),
      megabytes: Number(readFileSync(peak, 'utf8')) / 1024,
      bare: await millis(() => execFileSync('sqlite3', bare)),
      check: await millis(() => source.run('check')),
    };
    rmSync(bare[0]);
    source.run('backup', backup);
    return { ...figures, merge: await millis(() => target.run('merge', backup)) };
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

export async function growth() {
  const files = new Centre();
  const runs = { small: [], large: [] };
  try {
    const small = writeResults(files, 500, { hasIds: false });
    const large = writeResults(files, 5000, { hasIds: false });
    for (let run = 0; run < RUNS; run++) {
      runs.small.push(await oneRun(small));
      runs.large.push(await oneRun(large));
    }
  } finally {
    await files.close();
  }
  const median = (size, figure) =>
    quantile(
      runs[size].map((run) => run[figure]),
      0.5,
    );
  for (const work of ['import', 'merge', 'check']) {
    report(`${work} of a million answers, against 100,000`, median('large', work), median('small', work), 'ms');
  }
  report('that import, against sqlite3 .import', median('large', 'import'), median('large', 'bare'), 'ms');
  report('that import, peak memory', median('large', 'megabytes'), null, 'MB');
}
