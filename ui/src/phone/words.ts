import type { PhoneGame } from '../api/types';
import { t } from '../lib/i18n.svelte';

/** The one line that says where the game stands for this phone. */
export function gameStatus(game: PhoneGame, isSending: boolean): string {
  if (game.over) return t('phone-over');
  if (game.solution) {
    if (game.correct === null) return t('phone-no-answer');
    return t(game.correct ? 'result-right' : 'result-wrong');
  }
  if (game.mine !== null) return t('phone-received');
  if (isSending) return t('phone-sending');
  if (game.myTurn) return t(game.card ? 'phone-your-card' : 'phone-your-turn');
  if (game.card) return t('phone-answer-along');
  return game.rider ? t('turn-of', { name: game.rider }) : t('phone-wait');
}
