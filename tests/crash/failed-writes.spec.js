import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Centre, ROOT } from '../support/centre.js';
import { expect, test } from '../support/fixtures.js';

/** Makes the centre's programs fail their nth write. `wasUsed` tells whether they got that far. */
function failingDisk(centre) {
  const library = join(centre.folder, 'fail-write.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'fail-write.c'), '-ldl']);
  const countdown = centre.file('countdown', '');
  centre.env = { ...process.env, LD_PRELOAD: library, FAIL_COUNTDOWN: countdown };
  return {
    failAt: (write) => centre.file('countdown', 'x'.repeat(write)),
    wasUsed() {
      const left = statSync(countdown).size;
      centre.file('countdown', '');
      return left === 0;
    },
  };
}

test('whichever write of a turn fails, the game stays where it was and trying again works', async ({ centre }) => {
  const disk = failingDisk(centre);
  await centre.serve();
  let view = await centre.startGame([['Anna']]);
  let failures = 0;
  while (view.cardNumber < 2) {
    const answers = centre.sql('SELECT count(*) FROM answers');
    for (let write = 1; ; write++) {
      disk.failAt(write);
      const response = await centre.post('act', { game: view.id, step: view.step, action: view.moves[0] });
      const reply = await response.json();
      const wasUsed = disk.wasUsed();
      expect(response.ok).toBe(!wasUsed);
      if (response.ok) {
        view = reply;
        break;
      }
      failures += 1;
      expect(reply.text).toContain('was not saved');
      expect(await centre.call('game', { game: view.id })).toEqual(view);
      expect(centre.sql('SELECT count(*) FROM answers')).toBe(answers);
    }
  }
  console.log(`${failures} writes of a turn failed in turn`);
  expect(failures).toBeGreaterThan(30);
  expect(centre.table('answers')).toHaveLength(1);
  expect(centre.run('--lang', 'en', 'check')).toContain('sound');
});

test('whichever write of a merge fails, it happens whole or not at all', async ({ centre }) => {
  test.setTimeout(900_000);
  const other = new Centre();
  other.run('demo', '--learners', '1', '--games', '1', '--seed', '1');
  other.run('backup', join(centre.folder, 'other.db'));
  const tables = ['learners', 'games', 'lessons', 'events', 'answers', 'edits'];
  const counts = `SELECT ${tables.map((table) => `(SELECT count(*) FROM ${table})`)}; PRAGMA integrity_check`;
  const whole = other.sql(counts);
  await other.close();
  centre.run('check');
  const nothing = centre.sql(counts);
  const clean = join(centre.folder, 'clean');
  const disk = failingDisk(centre);
  cpSync(centre.data, clean, { recursive: true });

  let write = 0;
  do {
    rmSync(centre.data, { recursive: true });
    cpSync(clean, centre.data, { recursive: true });
    disk.failAt(++write);
    const { status } = centre.attempt('merge', join(centre.folder, 'other.db'));
    if (status !== 0) expect(status, `write ${write}`).toBe(1);
    expect(centre.sql(counts), `write ${write}`).toBe(status === 0 ? whole : nothing);
  } while (disk.wasUsed());
  console.log(`${write - 1} writes of a merge failed in turn`);
  expect(write).toBeGreaterThan(50);
});

test('whichever write of the upgrade from format 1 fails, the next start has every answer', async ({ centre }) => {
  test.setTimeout(900_000);
  const disk = failingDisk(centre);
  const answers = 'SELECT count(*), sum(correct) FROM answers; PRAGMA integrity_check';
  function startFromFormat1() {
    rmSync(centre.data, { recursive: true, force: true });
    cpSync(join(ROOT, 'tests/fixtures/format-1-mid-term/cyclovet.db'), join(centre.data, 'cyclovet.db'));
  }
  startFromFormat1();
  const released = centre.sql(answers);

  // Every seventh write, which keeps this quick and still falls in each step of the upgrade.
  let failures = 0;
  for (let write = 1; ; write += 7) {
    startFromFormat1();
    disk.failAt(write);
    centre.attempt('check');
    if (!disk.wasUsed()) break;
    failures += 1;
    expect(centre.run('--lang', 'en', 'check'), `write ${write}`).toContain('sound');
    expect(centre.sql('PRAGMA user_version'), `write ${write}`).toBe('5');
    expect(centre.sql(answers), `write ${write}`).toBe(released);
  }
  console.log(`${failures} writes of the upgrade failed in turn`);
  expect(failures).toBeGreaterThan(20);
});
