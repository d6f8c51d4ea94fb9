import type { MessageId } from '../api/messages';
import { learnerName } from './format';
import { t } from './i18n.svelte';

const TEAMS: MessageId[] = ['team-0', 'team-1', 'team-2', 'team-3', 'team-4', 'team-5', 'team-6', 'team-7'];

export function teamName(seat: number): string {
  return t(TEAMS[seat] ?? 'teams');
}

export function seatName(members: string[], seat: number): string {
  const [first] = members;
  if (first === undefined) return t('computer');
  return members.length === 1 ? learnerName(first) : teamName(seat);
}
