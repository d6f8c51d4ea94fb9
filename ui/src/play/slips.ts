import type { Download, GameView } from '../api/types';

/** A class that is near the end of its slips gets the next ones too. */
const SPARE_BOXES = 30;
/** More than a quick class gets through. */
const BOXES_A_MINUTE = 2;

/** With a box for each card that the game has shown, or may yet show. */
export function slipsFor({ cardNumber, timeLeft }: GameView): Download {
  const minutesLeft = Math.ceil((timeLeft?.millis ?? 0) / 60_000);
  return { type: 'slips', cards: cardNumber + Math.max(SPARE_BOXES, minutesLeft * BOXES_A_MINUTE) };
}
