import { expect, test } from 'vitest';
import { showLanguage } from '../src/lib/i18n.svelte';
import { seatName } from '../src/lib/teams';
import { narration, placeWords } from '../src/play/words';
import { gameView, result, rider } from './support/views';

const turnOver = (changes) => gameView({ phase: { name: 'turn-over' }, ...changes });

test('a pawn is called by its learner, by its team, or as the computer', () => {
  expect(seatName(['Anna'], 1)).toBe('Anna');
  expect(seatName(['Anna', 'Ben'], 1)).toBe('Dolphins');
  expect(seatName([], 1)).toBe('Computer');
});

test('a place takes its Greek preposition', () => {
  showLanguage('el');
  expect(placeWords('busy:7')).toBe('στο πλακίδιο 7');
  expect(placeWords('junction')).toBe('στη διασταύρωση');
});

test('a card on a hazard says where a wrong answer leads', () => {
  const turn = { ride: ['busy:9'], letter: 'hazard', setback: 'busy:2' };
  const [, stake] = narration(gameView({ phase: { name: 'question' }, turn }));
  expect(stake).toBe('Hazard! A wrong answer sends you back to tile 2.');
});

test('a hazard that cost tiles and supplies says both', () => {
  const view = turnOver({
    riders: [rider('busy:2', 'Anna')],
    turn: { from: 'busy:7', letter: 'hazard', setback: 'busy:2' },
    result: result({ suppliesChange: -1 }),
  });
  expect(narration(view).slice(1)).toEqual([
    'A hazard costs up to five more tiles, so the pawn goes back to tile 2.',
    'It loses 1 supply.',
  ]);
});

test('a hazard that cost nothing more is not blamed', () => {
  const view = turnOver({ turn: { letter: 'hazard' }, result: result() });
  expect(narration(view).slice(1)).toEqual(['The pawn goes back to Start, where the turn began.']);
});

test('no choice means that time ran out, except for a computer rider', () => {
  const unanswered = result({ chosen: null });
  expect(narration(turnOver({ result: unanswered }))[0]).toBe('Time is up.');
  expect(narration(turnOver({ result: unanswered, turn: { answerer: null } }))[0]).toBe('The computer missed.');
});
