import { call } from '../api/client';
import type { LearnerId, LineupChange, LineupView, Picked } from '../api/types';
import { attempt, shell } from '../lib/shell.svelte';

/** The line-up on screen. The back end makes each change to it. */
export class LineupDraft {
  view: LineupView;
  /** What was typed for each known learner who was not picked from a list. */
  private typed: Record<LearnerId, string> = {};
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

  add(picked: Picked, typed?: string): Promise<unknown> {
    if (typed && 'known' in picked.who) this.typed[picked.who.known] = typed;
    return this.change({ type: 'add', picked });
  }

  /** Whom a typed name means depends on the class. Takes those out, and returns them to be typed again. */
  async takeTypedNames(): Promise<string[]> {
    await this.queue;
    const names = [];
    for (const picked of this.entrants) {
      const name = 'new' in picked.who ? picked.who.new : this.typed[picked.who.known];
      if (name === undefined) continue;
      names.push(name);
      await this.change({ type: 'remove', picked });
    }
    this.typed = {};
    return names;
  }

  async clear(): Promise<void> {
    await this.queue;
    for (const picked of this.entrants) await this.change({ type: 'remove', picked });
  }

  /** Resolves once every change so far is made. */
  settle(): Promise<unknown> {
    return this.queue;
  }

  private async send(change: LineupChange): Promise<void> {
    this.view = await call('line_up', { lineup: this.view.lineup, change });
    shell.message = null;
  }
}
