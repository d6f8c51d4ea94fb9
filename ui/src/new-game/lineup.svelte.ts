import { call } from '../api/client';
import type { LineupChange, LineupView, Picked } from '../api/types';
import { attempt, isFailure, shell } from '../lib/shell.svelte';

/** The line-up on screen. The back end makes each change to it. */
export class LineupDraft {
  view: LineupView;
  /** Somebody was turned away for want of a pawn. */
  isFull = $state(false);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(view: LineupView) {
    this.view = $state.raw(view);
  }

  get entrants(): Picked[] {
    return this.view.lineup.entrants.map(({ who, name }) => ({ who, name }));
  }

  /** Each change builds on the one before, however fast they come. */
  change(change: LineupChange): Promise<unknown> {
    this.queue = this.queue.then(() => attempt(() => this.send(change)));
    return this.queue;
  }

  /** Resolves once every change so far is made. */
  settle(): Promise<unknown> {
    return this.queue;
  }

  private async send(change: LineupChange): Promise<void> {
    try {
      this.view = await call('line_up', { lineup: this.view.lineup, change });
    } catch (error) {
      this.isFull = isFailure(error, 'too-many-riders');
      throw error;
    }
    this.isFull = false;
    shell.message = null;
  }
}
