import { beforeEach, expect, test, vi } from 'vitest';
import { Stage } from '../src/play/stage.svelte';
import { gameView, result, rider } from './support/views';

const TURN = { roll: 2, rolls: 1, ride: ['busy:1', 'busy:2'] };
const asked = gameView({ revision: 2, step: 2, phase: { name: 'question' }, card: {}, cardNumber: 1, turn: TURN });

beforeEach(() => vi.useFakeTimers());

async function presented(stage, view) {
  stage.present(view);
  await vi.runAllTimersAsync();
}

test('the die rolls, then the pawn rides tile by tile, and only then the card comes up', async () => {
  const stage = new Stage(gameView());
  stage.present(asked);
  await vi.advanceTimersByTimeAsync(0);
  expect(stage).toMatchObject({ isRolling: true, isCardUp: false, places: ['start'] });
  await vi.advanceTimersToNextTimerAsync();
  expect(stage).toMatchObject({ isRolling: false, isCardUp: false, places: ['busy:1'] });
  await vi.runAllTimersAsync();
  expect(stage).toMatchObject({ isActing: false, isCardUp: true, places: ['busy:2'] });
});

test('skipping brings the card up at once', async () => {
  const stage = new Stage(gameView());
  stage.present(asked);
  await vi.advanceTimersByTimeAsync(0);
  stage.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect(stage).toMatchObject({ isActing: false, isCardUp: true, places: ['busy:2'] });
});

test('after a wrong answer the pawn stays under its card until the card is put away', async () => {
  const stage = new Stage(asked);
  const turn = { ...TURN, onward: ['busy:1', 'start'] };
  await presented(
    stage,
    gameView({ ...asked, revision: 3, step: 3, phase: { name: 'turn-over' }, result: result(), turn }),
  );
  expect(stage.places).toEqual(['busy:2']);
  await presented(stage, gameView({ revision: 4, step: 4, turn: { rolls: 1 } }));
  expect(stage.places).toEqual(['start']);
});

test('a reply that was overtaken by a newer one is ignored', async () => {
  const stage = new Stage(asked);
  await presented(stage, gameView({ revision: 1, step: 1 }));
  expect(stage.view).toBe(asked);
});

test('a newer view of an earlier step, as after a restore, is shown without a ride', async () => {
  const stage = new Stage(asked);
  stage.present(gameView({ revision: 9, step: 1, riders: [rider('relaxed:3', 'Anna')] }));
  await vi.advanceTimersByTimeAsync(0);
  expect(stage).toMatchObject({ isActing: false, isCardUp: false, places: ['relaxed:3'] });
});
