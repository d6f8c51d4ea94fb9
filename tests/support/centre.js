import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'csv-parse/sync';

export const ROOT = resolve(import.meta.dirname, '../..');
export const PROGRAMS =
  process.env.CYCLOVET_PROGRAMS ?? join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target'), 'debug');
const CLI = join(PROGRAMS, 'cyclovet-cli');

/** Made up. */
export const LONG_NAMES = [
  'Χατζηκωνσταντινοπούλου Αικατερίνη',
  'Παπαχαραλαμπόπουλος Κωνσταντίνος',
  'Τριανταφυλλοπούλου-Καραγιάννη Ευαγγελία',
  'Αναγνωστοπούλου Ελένη',
  'Παπαδημητρακόπουλος Ίων',
  'Ζωή Μπέη',
];

export const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));

/** The same numbers from 0 to 1 in every run. */
export function seededRandom(seed) {
  const MODULUS = 2147483647;
  return () => {
    seed = (seed * 48271) % MODULUS;
    return seed / MODULUS;
  };
}

/** A data folder of its own, with the real command line and the real server on it. */
export class Centre {
  folder = mkdtempSync(join(tmpdir(), 'cyclovet-'));
  data = join(this.folder, 'data');
  env = process.env;
  #cards;

  run(...words) {
    return execFileSync(CLI, ['--data-dir', this.data, ...words], {
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      stdio: 'pipe',
    });
  }

  /** Like `run`, but a failure is a result. */
  attempt(...words) {
    return spawnSync(CLI, ['--data-dir', this.data, ...words], { env: this.env });
  }

  start(...words) {
    return spawn(CLI, ['--data-dir', this.data, ...words], { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] });
  }

  table(name) {
    return parse(this.run('--lang', 'en', 'export', name), { columns: true });
  }

  /** How many answers count for each of these learners. */
  answersOf(...names) {
    const answers = this.table('answers');
    return names.map((name) => answers.filter((row) => row.learner === name).length);
  }

  file(name, content) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  addClass(name, learners) {
    this.run('learners', 'import', this.file('class.txt', learners.join('\n')), '--class', name);
  }

  sql(statement) {
    return execFileSync('sqlite3', ['-cmd', '.timeout 5000', join(this.data, 'cyclovet.db'), statement], {
      encoding: 'utf8',
    }).trim();
  }

  /** What somebody would get who copied a file without its write-ahead log. */
  answersInFiles() {
    const count = (path) =>
      Number(execFileSync('sqlite3', [`file:${join(this.data, path)}?immutable=1`, 'SELECT count(*) FROM answers']));
    const newest = readdirSync(join(this.data, 'backups')).sort().at(-1);
    return { data: count('cyclovet.db'), newestBackup: count(join('backups', newest)) };
  }

  /** Takes the database's write lock, as a large import does. Resolves to a function that gives it back. */
  async holdWriteLock() {
    const holder = spawn('sqlite3', ['-cmd', '.timeout 5000', join(this.data, 'cyclovet.db')]);
    holder.stdin.write("BEGIN IMMEDIATE; SELECT 'held';\n");
    await once(holder.stdout, 'data');
    return async () => {
      holder.stdin.end('COMMIT;\n');
      await once(holder, 'exit');
    };
  }

  setPin(pin) {
    execFileSync(CLI, ['--data-dir', this.data, 'pin', 'set'], { input: `${pin}\n`, stdio: 'pipe' });
  }

  /** With its pictures. */
  deck(name) {
    return JSON.parse(this.run('deck', 'export', '--format', 'deck', '--name', name));
  }

  /** All that are built in. */
  get cards() {
    return (this.#cards ??= ['@builtin', '@bank', '@test', '@test-b'].flatMap((name) => this.deck(name).cards));
  }

  /** The place of the right option among `options`, or of a wrong one. */
  choice(question, options, right) {
    const text = this.cards.flatMap((card) => [card.el, card.en]).find((one) => one.question === question);
    return options.findIndex((option) => (option === text.options[0]) === right);
  }

  async serve({ language = 'en', phones = false } = {}) {
    const flags = phones ? ['--phones', '127.0.0.1:0'] : [];
    this.server = this.start('--lang', language, 'serve', ...flags);
    [this.address] = await once(createInterface(this.server.stdout), 'line');
    return this.address;
  }

  async post(type, fields = {}) {
    return fetch(this.address.replace('/?', '/api?'), { method: 'POST', body: JSON.stringify({ type, ...fields }) });
  }

  async call(type, fields) {
    const response = await this.post(type, fields);
    const reply = await response.json();
    if (!response.ok) throw new Error(`${type}: ${JSON.stringify(reply)}`);
    return reply;
  }

  /** `seats` holds the names of each pawn's new learners. */
  startGame(seats, options = {}) {
    return this.call('start_game', {
      plan: { className: '', seats: seats.map((seat) => seat.map((name) => ({ new: name }))), options },
    });
  }

  act(view, action = view.moves[0]) {
    return this.call('act', { game: view.id, step: view.step, action, millis: 1000 });
  }

  async toCard(view) {
    while (view.phase.name !== 'question') view = await this.act(view);
    return view;
  }

  /** A pile may have no picture at all, so now and then the pawn moves on. */
  async toIllustratedCard(view) {
    view = await this.toCard(view);
    while (!view.card.picture) {
      const action = view.cardNumber % 10 ? { type: 'swap' } : view.moves[0];
      view = await this.toCard(await this.act(view, action));
    }
    return view;
  }

  async kill(signal = 'SIGKILL') {
    if (this.server?.kill(signal)) await once(this.server, 'exit');
    this.server = null;
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A phone without a browser. */
export class Caller {
  token = crypto.randomUUID().replaceAll('-', '');

  constructor(view) {
    const address = new URL(view.room.reach.address);
    this.origin = address.origin;
    this.code = address.pathname.slice(1);
  }

  async send(request, query = '', signal = undefined) {
    const response = await fetch(`${this.origin}/play${query}`, {
      method: 'POST',
      body: JSON.stringify(request),
      signal,
    });
    return { status: response.status, ...(await response.json().catch(() => ({}))) };
  }

  join(learner) {
    return this.send({ type: 'join', code: this.code, learner, token: this.token });
  }

  view(query) {
    return this.send({ type: 'view', token: this.token }, query);
  }

  answer(card, choice, signal) {
    return this.send({ type: 'answer', token: this.token, card, choice, millis: 1000 }, '', signal);
  }

  async answerTeaching(choice) {
    const { id, cardNumber } = (await this.view()).reply.teaching;
    return this.send({ type: 'answer', token: this.token, round: id, card: cardNumber, choice, millis: 4000 });
  }

  /** `round` is as the phone's view of a stop has it. */
  answerStop(round, choice, millis, signal) {
    const answer = { type: 'answer', token: this.token, round: round.id, card: round.cardNumber, choice, millis };
    return this.send(answer, '', signal);
  }

  /** A phone for each learner of a game, by the learner's name. */
  static async forAll(view) {
    const phones = new Map();
    for (const member of view.riders.flatMap((rider) => rider.members)) {
      phones.set(member.name, new Caller(view));
      await phones.get(member.name).join(member.id);
    }
    return phones;
  }
}

/** `count` made-up names, dealt to at most eight pawns. */
export function teamsOf(count) {
  const names = Array.from({ length: count }, (_, number) => `Learner ${number + 1}`);
  return Array.from({ length: Math.min(count, 8) }, (_, seat) => names.filter((_, number) => number % 8 === seat));
}
