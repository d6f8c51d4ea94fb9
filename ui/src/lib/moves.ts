import type { Action } from '../api/types';
import { t } from './i18n.svelte';

export function moveLabel(move: Action): string {
  switch (move.type) {
    case 'choose-route':
      return t(`route-${move.route}`);
    case 'choose-topic':
      return t(`topic-${move.topic}`);
    case 'pay':
      return t(move.pay ? 'move-pay' : 'move-keep-supplies');
    case 'cut':
      return t(move.take ? 'move-cut' : 'move-stay');
    case 'roll':
      return t('move-roll');
    default:
      return t('move-continue');
  }
}
