/** Puts what the back end decided into words. It decides nothing itself. */
import type { MessageId } from '../api/messages';
import type {
  Action,
  GameView,
  Place,
  ResultView,
  RideView,
  RoomMember,
  StopStage,
  TurnView,
  UndoView,
} from '../api/types';
import { learnerName, someNames } from '../lib/format';
import { t } from '../lib/i18n.svelte';
import { moveLabel } from '../lib/moves';
import { seatName } from '../lib/teams';

const LANDMARKS: Record<Place, MessageId> = { start: 'to-start', junction: 'to-junction', finish: 'to-finish' };

export function riderName(view: GameView, seat: number): string {
  return seatName(view.riders[seat]?.members.map((member) => member.name) ?? [], seat);
}

/** As in "goes back to …". */
export function placeWords(place: Place): string {
  const landmark = LANDMARKS[place];
  if (landmark) return t(landmark);
  const [, tile = ''] = place.split(':');
  return t('to-tile', { tile });
}

function placeReached(turn: TurnView): Place {
  return turn.ride.at(-1) ?? 'start';
}

function pawnPlaceWords(view: GameView): string {
  return placeWords(view.riders[view.turn.seat]?.place ?? 'start');
}

function headline(turn: TurnView, result: ResultView): string {
  if (turn.answerer === null) return t(result.correct ? 'computer-right' : 'computer-wrong');
  if (result.correct) return t(result.accepted ? 'result-accepted' : 'result-right');
  return t(result.chosen === null ? 'result-time-out' : 'result-wrong');
}

function whyRight(view: GameView, result: ResultView): string[] {
  const { turn } = view;
  if (view.phase.name === 'shortcut') return [t('why-shortcut-offered')];
  if (placeReached(turn) === 'finish') {
    return view.timed && !view.lastLap ? [t('why-finished'), t('why-rides-again')] : [t('why-finished')];
  }
  if (!result.backing) return [t(result.cut ? 'why-cut' : 'why-stays', { place: pawnPlaceWords(view) })];
  const unbacked = turn.onward.at(-1 - result.backing) ?? placeReached(turn);
  return [
    t(result.cut ? 'why-cut' : 'why-keeps', { place: placeWords(unbacked) }),
    t(turn.answerer === null ? 'why-computer-backed' : 'why-backed', { tiles: result.backing }),
  ];
}

function whyBack(turn: TurnView, result: ResultView): MessageId {
  if (result.paid) return 'why-paid';
  return turn.letter === 'hazard' && turn.setback !== turn.from ? 'why-hazard' : 'why-back';
}

function whyWrong(view: GameView, result: ResultView): string[] {
  const { turn } = view;
  if (view.phase.name === 'pay') {
    return [t('why-pay-offered', { place: placeWords(turn.from), setback: placeWords(turn.setback) })];
  }
  const lines = [t(whyBack(turn, result), { place: pawnPlaceWords(view) })];
  if (result.suppliesChange) lines.push(t('supplies-lost', { count: -result.suppliesChange }));
  return lines;
}

function outcome(view: GameView): string[] {
  const { result, turn } = view;
  if (!result) return [];
  const why = result.correct ? whyRight(view, result) : whyWrong(view, result);
  return [headline(turn, result), ...why];
}

function stake(turn: TurnView): string {
  const reached = placeReached(turn);
  if (reached === 'finish') return t('stake-finish');
  return t(`stake-${turn.letter ?? 'plain'}`, { place: placeWords(reached), setback: placeWords(turn.setback) });
}

function atStop(view: GameView, stage: StopStage): string[] {
  switch (stage) {
    case 'called':
      return [t('pit-stop'), t('stop-called-help')];
    case 'on-phones':
      // Nobody is named here for being slow.
      return [t('stop-answering'), wakeUpCall(view) ?? t('stop-answering-help')];
    case 'on-paper':
      return [t('stop-writing', { number: view.cardNumber }), t('stop-writing-help')];
    case 'marking':
      return [t('stop-marking'), t('stop-marking-help')];
    case 'ride':
      return [t('stop-ridden')];
  }
}

export function rideWords({ percent, trail }: RideView): string {
  const tiles = t('stop-ride-tiles', { tiles: trail.length });
  return percent === null ? tiles : `${t('stop-ride-share', { percent })} · ${tiles}`;
}

/** For the one move on offer. */
export function nextLabel(view: GameView, move: Action): string {
  const stop = view.timed?.stop;
  if (view.phase.name === 'sealed') return t('reveal');
  if (stop?.stage === 'called') return t('stop-start');
  if (stop?.stage === 'on-paper') return t(stop.paperCards < stop.cards ? 'next-card' : 'stop-key');
  return moveLabel(move);
}

/** A long list would be no help, and would not fit. */
const MOST_NAMED = 3;

function named(members: RoomMember[]): string {
  const names = members.map(({ learner }) => learnerName(learner.name));
  return someNames(names, MOST_NAMED);
}

function membersWaitedFor({ room }: GameView): RoomMember[] {
  return room?.members.filter((member) => member.isWaitedFor) ?? [];
}

function isAsleep({ phone }: RoomMember): boolean {
  return phone === 'offline' || phone === 'left-behind';
}

function wakeUpCall(view: GameView): string | null {
  const asleep = membersWaitedFor(view).filter(isAsleep);
  return asleep.length ? t('sealed-asleep', { names: named(asleep), count: asleep.length }) : null;
}

function waitingWords(view: GameView): string[] {
  const waitedFor = membersWaitedFor(view);
  const thinking = waitedFor.filter((member) => !isAsleep(member));
  const call = wakeUpCall(view);
  const lines = call ? [call] : [];
  if (thinking.length && waitedFor.length <= MOST_NAMED) lines.push(t('sealed-waiting', { names: named(thinking) }));
  return lines.length ? lines : [t('sealed-help')];
}

/** A headline, and then what explains it. */
export function narration(view: GameView): string[] {
  const { phase, turn } = view;
  const rider = riderName(view, turn.seat);
  const whose = t('turn-of', { name: turn.answerer === null ? rider : learnerName(turn.answerer) });
  switch (phase.name) {
    case 'opening':
      return view.opening.length ? [t('opening-tie'), t('opening-tie-help')] : [t('opening'), t('opening-help')];
    case 'opened':
      return [t('opening-won', { name: rider })];
    case 'roll':
      return [whose];
    case 'route':
      return phase.moment === 'start' ? [whose, t('ask-route')] : [t('ask-junction'), t('ask-junction-help')];
    case 'topic':
      return [t('ask-topic'), t('ask-topic-help')];
    case 'question':
      return [whose, stake(turn)];
    case 'sealed':
      return [t('sealed'), ...waitingWords(view)];
    case 'pit-stop':
      return atStop(view, phase.moment);
    default:
      return outcome(view);
  }
}

export function undoLabel(undo: UndoView | null): string {
  if (!undo) return t('undo-change');
  if (undo.choice?.name === 'pit-stop') return t('undo-totals');
  if (undo.choice) return t(undo.choice.name === 'route' ? 'undo-route' : 'undo-choice');
  return t('undo-answer', { name: learnerName(undo.name) });
}
