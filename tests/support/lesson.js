import { Caller, pause } from './centre.js';

/** Just over the time under which an answer at a stop earns nothing. */
export const READING_MS = 2100;

/** A timed lesson that a test plays through the screen's requests, with scripted phones. */
export class Lesson {
  phones = new Map();

  constructor(centre, view) {
    this.centre = centre;
    this.view = view;
  }

  /** Each of `learners` is a new name, or says who is meant. The centre must be serving. */
  static async start(centre, learners, options = {}, className = '') {
    const seats = [learners.map((who) => (typeof who === 'string' ? { new: who } : who))];
    const plan = { className, seats, options: { lessonMinutes: 45, phones: true, ...options } };
    return new Lesson(centre, await centre.call('start_game', { plan }));
  }

  get members() {
    return this.view.riders.flatMap((rider) => rider.members);
  }

  get stage() {
    return this.view.timed.stop?.stage ?? this.view.phase.name;
  }

  async joinPhones(except = []) {
    for (const { id, name } of this.members.filter((member) => !except.includes(member.name))) {
      this.phones.set(name, new Caller(this.view));
      await this.phones.get(name).join(id);
    }
  }

  async refresh() {
    this.view = await this.centre.call('game', { game: this.view.id });
  }

  async act(action) {
    await this.refresh();
    this.view = await this.centre.act(this.view, action);
  }

  choice({ face }, isRight) {
    return this.centre.choice(face.el.question, face.el.options, isRight);
  }

  /** The scripted phones answer the board's card. `isRight` is asked with each learner's name. */
  async answerAlong(isRight = () => true) {
    await this.refresh();
    const { card, cardNumber } = this.view;
    for (const [name, phone] of this.phones) await phone.answer(cardNumber, this.choice(card, isRight(name)));
    await this.refresh();
  }

  /** Each scripted phone answers one card of a stop, if it has one. */
  async answerStop(isRight = () => true, millis = READING_MS) {
    await pause(millis);
    for (const [name, phone] of this.phones) {
      const round = (await phone.view()).reply.stop?.round;
      if (round?.card) await phone.answerStop(round, this.choice(round.card, isRight(name)), millis);
    }
    await this.refresh();
  }

  /** Stops on the way are closed at once. */
  async playTo(goal, isRight = () => true) {
    for (await this.refresh(); this.stage !== goal;) {
      if (this.stage === 'question') await this.answerAlong(isRight);
      if (this.stage === goal) break;
      await this.act(this.#nextAction(isRight));
    }
  }

  #nextAction(isRight) {
    const { card, turn, timed } = this.view;
    if (this.stage === 'question') return { type: 'answer', choice: this.choice(card, isRight(turn.answerer)) };
    if (this.stage === 'on-phones') return { type: 'close-stop' };
    if (this.stage !== 'marking') return undefined;
    return { type: 'score-stop', right: timed.stop.teams.map(({ possible }) => Math.floor(possible / 2)) };
  }
}
