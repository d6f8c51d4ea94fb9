import type { GameView, Place, ResultView, RouteMoment, TurnView, Tile } from '../api/types';
import { play } from '../lib/sound';

const STEP_MS = 230;
const DASH_MS = 150;
const DIE_MS = 750;
const MOMENT_MS = 800;
const REST_AFTER_RIDE_MS = 350;
const REST_AFTER_DASH_MS = 150;
const TEAM_CALLED_MS = 1500;
const REST_AFTER_TEAM_MS = 700;

type Moment = 'hazard' | 'shortcut' | 'backing' | 'finish';

function isAtJunction(view: GameView, moment: RouteMoment): boolean {
  return view.phase.name === 'route' && view.phase.moment === moment;
}

function momentOf(turn: TurnView, result: ResultView): Moment | null {
  if (result.cut) return 'shortcut';
  if (result.correct) return turn.answerer === null ? null : 'backing';
  return turn.letter === 'hazard' && !result.paid ? 'hazard' : null;
}

/** What is on screen. It catches up with each new view by acting out what happened. */
export class Stage {
  readonly tiles: Tile[];
  view: GameView;
  places: Place[];
  isActing = $state(false);
  isRolling = $state(false);
  isCardUp = $state(false);
  moment = $state<Moment | null>(null);
  /** At a pit stop's ride: the seats that have had theirs, the latest one riding now. */
  ridden = $state<number[]>([]);
  /** When the card on screen appeared. */
  shownAt = performance.now();

  private newest: GameView;
  private queue = Promise.resolve();
  private isSkipping = false;
  private wake = (): void => undefined;

  constructor(view: GameView, tiles: Tile[]) {
    this.tiles = tiles;
    this.newest = view;
    this.view = $state.raw(view);
    this.places = $state(view.riders.map((rider) => rider.place));
    this.settle(view, view);
  }

  present(next: GameView): void {
    if (next.revision < this.newest.revision) return;
    if (next.step !== this.newest.step) this.skip();
    this.newest = next;
    this.queue = this.queue.then(() => this.actOut(this.view, next));
  }

  skip(): void {
    this.isSkipping = true;
    this.wake();
  }

  private async actOut(before: GameView, next: GameView): Promise<void> {
    if (next.step === before.step) {
      this.view = next;
      return;
    }
    // A backup was restored behind this screen, which leaves nothing to act out.
    if (next.step < before.step) {
      this.view = next;
      this.settle(next, next);
      return;
    }
    this.isSkipping = next.step !== this.newest.step || matchMedia('(prefers-reduced-motion: reduce)').matches;

    // A pawn waits for its card to be put away, so that everybody sees it move.
    if (this.isCardUp && before.result && !next.card) {
      this.isActing = true;
      this.isCardUp = false;
      await this.moveOn(before);
    }
    this.view = next;

    const isNewRoll = next.turn.rolls > before.turn.rolls && next.turn.roll !== null;
    if (isNewRoll || next.opening.length > before.opening.length) await this.rollDie();
    const hasRidden = isNewRoll || isAtJunction(before, 'roll');
    if (hasRidden && next.turn.ride.length) {
      await this.ride(next.turn.seat, next.turn.ride, STEP_MS, REST_AFTER_RIDE_MS);
    }

    const isNewResult = next.result && (isNewRoll || next.result.correct !== before.result?.correct);
    if (isNewResult) play(next.result?.correct ? 'right' : 'wrong');
    if ((isNewResult && !next.card) || isAtJunction(before, 'shortcut')) await this.moveOn(next);
    if (next.timed?.stop?.stage !== before.timed?.stop?.stage) await this.actOutStop(next);
    if (next.status === 'finished' && before.status !== 'finished') play('win');
    this.settle(before, next);
  }

  /** The team that did best rides last. */
  private async actOutStop({ timed }: GameView): Promise<void> {
    const stop = timed?.stop;
    if (stop?.stage === 'called') play('bell');
    if (stop?.stage !== 'ride') return;
    const rides = stop.teams.flatMap(({ ride }, seat) => (ride ? [{ seat, ...ride }] : []));
    rides.sort((one, other) => (one.percent ?? 0) - (other.percent ?? 0));
    this.isActing = true;
    this.isCardUp = false;
    for (const { seat, from, trail } of rides) {
      this.ridden.push(seat);
      this.places[seat] = from;
      if (!this.isSkipping) play('backing');
      await this.pause(TEAM_CALLED_MS);
      await this.ride(seat, trail, STEP_MS, REST_AFTER_TEAM_MS);
    }
    this.ridden = [];
  }

  private async rollDie(): Promise<void> {
    this.isActing = true;
    this.isRolling = true;
    play('roll');
    await this.pause(DIE_MS);
    this.isRolling = false;
  }

  private settle(before: GameView, next: GameView): void {
    const isPutAway =
      next.phase.name === 'route' ||
      (next.phase.name === 'turn-over' && before.phase.name === 'route' && before.result !== null);
    if (next.cardNumber !== before.cardNumber) this.shownAt = performance.now();
    this.isCardUp = next.card !== null && !isPutAway;
    this.places = next.riders.map((rider) => rider.place);
    const reached = next.turn.ride.at(-1);
    if (this.isCardUp && reached) this.places[next.turn.seat] = reached;
    this.isActing = false;
  }

  private async moveOn({ turn, result, timed }: GameView): Promise<void> {
    // A plain game goes straight to its podium.
    const isHome = timed && result?.correct && turn.ride.at(-1) === 'finish';
    if (!result || !(isHome || turn.onward.length)) return;
    this.isActing = true;
    this.moment = isHome ? 'finish' : momentOf(turn, result);
    if (this.moment) {
      play(this.moment);
      await this.pause(isHome ? 2 * MOMENT_MS : MOMENT_MS);
    }
    await this.ride(turn.seat, turn.onward, DASH_MS, REST_AFTER_DASH_MS);
    this.moment = null;
  }

  private async ride(seat: number, trail: Place[], pace: number, rest: number): Promise<void> {
    this.isActing = true;
    for (const place of trail) {
      this.places[seat] = place;
      if (!this.isSkipping) play('step');
      await this.pause(pace);
    }
    await this.pause(rest);
  }

  private async pause(millis: number): Promise<void> {
    if (this.isSkipping) return;
    await new Promise<void>((resume) => {
      this.wake = resume;
      setTimeout(resume, millis);
    });
  }
}
