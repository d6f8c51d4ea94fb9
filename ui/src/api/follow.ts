/** Keeps a screen up to date with what phones, clocks and other screens do. */
import type { LessonId } from './types';

const RETRY_MS = 1000;

export interface Follower {
  /** Resolves to the present revision once it is past `seen`, or after some seconds without news. */
  wait: (seen: number, signal: AbortSignal) => Promise<number>;
  onnews: () => unknown;
  /** The back end answers again, perhaps after a restart. */
  onreturn: () => unknown;
}

/** A lesson, or with none the phone check, as of a revision. */
export interface Followed {
  lesson: LessonId | null;
  revision: number;
}

export async function follow(follower: Follower, revision: number, signal: AbortSignal): Promise<void> {
  let seen = revision;
  let isLost = false;
  while (!signal.aborted) {
    try {
      if (isLost) await follower.onreturn();
      isLost = false;
      const latest = await follower.wait(seen, signal);
      if (latest > seen && !signal.aborted) await follower.onnews();
      seen = latest;
    } catch {
      isLost = true;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
