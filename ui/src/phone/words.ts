import type { PhoneGame, PhoneTeaching } from '../api/types';
import { t } from '../lib/i18n.svelte';

/** Null until this phone has picked an option, or the card is revealed. */
function answerStatus({ solution, correct, mine }: PhoneGame | PhoneTeaching, isSending: boolean): string | null {
  if (solution) {
    if (correct === null) return t('phone-no-answer');
    return t(correct ? 'result-right' : 'result-wrong');
  }
  if (mine !== null) return t('phone-received');
  return isSending ? t('phone-sending') : null;
}

/** The one line that says where the game stands for this phone. */
export function gameStatus(game: PhoneGame, isSending: boolean): string {
  if (game.over) return t('phone-over');
  const answered = answerStatus(game, isSending);
  if (answered) return answered;
  if (game.myTurn) return t(game.card ? 'phone-your-card' : 'phone-your-turn');
  if (game.card) return t('phone-answer-along');
  return game.rider ? t('turn-of', { name: game.rider }) : t('phone-wait');
}

export function teachingStatus(teaching: PhoneTeaching, isSending: boolean): string {
  return answerStatus(teaching, isSending) ?? t(teaching.card ? 'phone-answer-along' : 'phone-watch');
}
