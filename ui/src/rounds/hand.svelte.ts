import { call } from '../api/client';
import type { CardView, Feedback, LearnerId, RoundView } from '../api/types';
import { attempt } from '../lib/shell.svelte';

export interface ShownCard {
  /** From 1. */
  number: number;
  card: CardView;
  feedback: Feedback | null;
}

/** One learner's hand in a round, as it is played at this screen. */
export class OpenHand {
  readonly learner: LearnerId;
  round: RoundView;
  /** An answered card stays on screen until the learner goes on. */
  private isReviewing = $state(false);

  constructor(learner: LearnerId, round: RoundView) {
    this.learner = learner;
    this.round = $state.raw(round);
  }

  /** None after the last card. */
  get shown(): ShownCard | null {
    const { card, done, feedback } = this.round;
    if (this.isReviewing && feedback) return { number: done, card: feedback.card, feedback };
    return card ? { number: done + 1, card, feedback: null } : null;
  }

  async answer(choice: number, millis: number): Promise<void> {
    const pick = { card: this.round.cardNumber, choice, millis };
    const round = await attempt(() => call('answer_round', { round: this.round.id, learner: this.learner, pick }));
    if (!round) return;
    this.round = round;
    this.isReviewing = true;
  }

  goOn(): void {
    this.isReviewing = false;
  }
}
