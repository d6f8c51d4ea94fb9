// Answers and phones, over loopback.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { Caller, Centre, pause, teamsOf } from '../support/centre.js';
import { millis, quantile, report } from './measure.js';

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

/** Lighter than `fetch`, whose own cost would be most of what is measured. */
function post(address, body) {
  return new Promise((resolve, reject) => {
    const read = (response) => response.toArray().then((chunks) => resolve(JSON.parse(Buffer.concat(chunks))), reject);
    request(address, { method: 'POST', agent }, read).on('error', reject).end(JSON.stringify(body));
  });
}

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

export async function manyPhones() {
  const PHONES = 200;
  const CARDS = 5;
  const centre = new Centre();
  await centre.serve({ phones: true });
  const memory = () =>
    Number(readFileSync(`/proc/${centre.server.pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)[1]) / 1024;
  let view = await centre.toCard(await centre.startGame(teamsOf(PHONES), { phones: true }));
  const before = memory();
  const phones = [...(await Caller.forAll(view)).values()];
  const delays = [];
  for (let card = 1; card <= CARDS; card++) {
    view = await centre.toCard(await centre.call('game', { game: view.id }));
    const answer = (phone) =>
      post(`${phone.origin}/play`, { type: 'answer', token: phone.token, card, choice: 0, millis: 1 });
    const seenAt = phones.slice(1).map(async (phone) => {
      let { revision, reply } = await answer(phone);
      while (!reply?.game.solution)
        ({ revision, reply } = await post(`${phone.origin}/play?after=${revision}`, {
          type: 'view',
          token: phone.token,
        }));
      return performance.now();
    });
    while ((await centre.call('game', { game: view.id })).answered < PHONES - 1) await pause(100);
    await pause(200);
    const lastAnswer = performance.now();
    await answer(phones[0]);
    delays.push(...(await Promise.all(seenAt)).map((at) => at - lastAnswer));
  }
  console.log(`${PHONES} phones: ${PHONES * CARDS} answers sent, ${centre.table('answers').length} stored`);
  report('from the last answer to the reveal, 95th percentile', quantile(delays, 0.95), null, 'ms');
  report('growth of the app', memory() - before, null, 'MB');
  await centre.close();
}
