// One answer, over loopback.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { teamsOf } from '../support/centre.js';
import { millis, post, quantile, report } from './measure.js';

export async function oneAnswer(centre) {
  const ANSWERS = 200;
  const api = (await centre.serve()).replace('/?', '/api?');
  const answers = [];
  const idle = [];
  for (let view; answers.length < ANSWERS;) {
    view = view?.moves.length ? view : await centre.startGame(teamsOf(4));
    const isAnswer = view.phase.name === 'question';
    const taken = await millis(
      async () =>
        (view = await post(api, { type: 'act', game: view.id, step: view.step, action: view.moves[0], millis: 1 })),
    );
    if (isAnswer) answers.push(taken);
    idle.push(await millis(() => post(api, { type: 'rows_done' })));
  }
  await centre.kill();
  const bare = (inserts) => {
    const input = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS t (x);${'INSERT INTO t VALUES (1);'.repeat(inserts)}`;
    return millis(() => execFileSync('sqlite3', [join(centre.folder, 'bare.db')], { input }));
  };
  await bare(1);
  const insert = ((await bare(ANSWERS + 1)) - (await bare(1))) / ANSWERS;
  report(
    'one answer with its reply, less an empty request',
    quantile(answers, 0.5) - quantile(idle, 0.5),
    insert,
    'ms',
  );
}
