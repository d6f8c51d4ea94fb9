import type { Countdown } from '../api/types';

/** Whole seconds, rounded up, so that it shows 0 only when the time is up. */
export function secondsLeft({ millis, since }: Countdown, now: number): number {
  const passed = since === null ? 0 : Math.max(now - since, 0);
  return Math.ceil(Math.max(millis - passed, 0) / 1000);
}
