import { call } from '../api/client';
import type { GameView } from '../api/types';
import { shell } from '../lib/shell.svelte';

/** A dialog hides the card, so the card's time stands still while one is open. */
export function holdTimerDuringDialogs(view: () => GameView): void {
  const game = $derived(view().id);
  const isHeld = $derived(view().answerSeconds !== null && shell.dialogs.length > 0);
  // One after the other, or a release could overtake its hold.
  let sent: Promise<unknown> = Promise.resolve();

  function send(game: string, held: boolean): void {
    sent = sent.then(() => call('hold_timer', { game, held })).catch(() => undefined);
  }

  $effect(() => {
    if (!isHeld) return;
    const heldGame = game;
    send(heldGame, true);
    return () => send(heldGame, false);
  });
}
