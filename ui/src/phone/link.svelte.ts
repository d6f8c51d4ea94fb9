/** The phone's line to the PC. Whatever breaks it, it keeps trying, and a lost request is sent again. */
import type { Failure, LearnerId, PhoneRequest, PhoneToken, PhoneUpdate, PhoneView, PictureId } from '../api/types';
import { recall, remember } from './storage';

const RETRY_MS = 1000;
const NAMES_EVERY_MS = 2000;
/** Asking again with a wrong code would only lengthen the wait for everybody behind this address. */
const AFTER_WRONG_CODE_MS = 3_600_000;
/** The PC answers within five seconds even when it has no news. */
const GIVE_UP_MS = 8000;
const LATENESS_SHOWN_MS = 10_000;

/** What stands in the way. Any other failure is shown as `offline`. */
const TROUBLES = ['offline', 'wrong-code', 'door-closed', 'name-taken', 'slow-down', 'not-saved'] as const;
export type Trouble = (typeof TROUBLES)[number];
/** The failures after which a request is sent again. */
const PASSING = ['offline', 'closed', 'slow-down', 'not-saved'];

type Outcome = { update: PhoneUpdate } | { failure: string } | 'again';

// Plain http has no crypto.randomUUID.
function newToken(): PhoneToken {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export class Link {
  view = $state.raw<PhoneView | null>(null);
  trouble = $state<Trouble | null>(null);
  /** Sent, but not yet known to be stored. */
  pending = $state.raw<PhoneRequest | null>(null);
  /** The last answer came after its card had closed. */
  wasLate = $state(false);
  readonly token: PhoneToken;

  private code: string;
  private hasJoined = true;
  private revision: number | null = null;
  private latenessShown: ReturnType<typeof setTimeout> | undefined;
  private interrupt = (): void => undefined;

  constructor(code: string) {
    this.code = code;
    this.token = recall(`token-${code}`) ?? newToken();
    remember(`token-${code}`, this.token);
    addEventListener('online', () => this.interrupt());
    document.addEventListener('visibilitychange', () => this.interrupt());
    void this.run();
  }

  join(learner: LearnerId): void {
    this.send({ type: 'join', code: this.code, learner, token: this.token });
  }

  send(request: PhoneRequest): void {
    this.pending ??= request;
    this.wasLate = false;
    this.interrupt();
  }

  pictureAddress(picture: PictureId): string {
    return `/pictures/${picture}?token=${this.token}`;
  }

  /** Nothing follows these views, and the PC may stop listening. */
  private get isDone(): boolean {
    return this.view?.type === 'ended' || this.view?.type === 'connected';
  }

  /** One request at a time, so that replies never cross. */
  private async run(): Promise<void> {
    while (!this.isDone) {
      const sent = this.pending;
      const outcome = await (sent ? this.post(sent, null) : this.poll());
      if (outcome === 'again') continue;
      if ('update' in outcome) await this.succeed(outcome.update, sent);
      else await this.fail(outcome.failure, sent);
    }
  }

  private poll(): Promise<Outcome> {
    if (this.hasJoined) return this.post({ type: 'view', token: this.token }, this.revision);
    return this.post({ type: 'names', code: this.code }, null);
  }

  private async succeed({ revision, reply, late }: PhoneUpdate, sent: PhoneRequest | null): Promise<void> {
    this.revision = revision;
    this.view = reply ?? this.view;
    if (late) this.tellOfLateness();
    if (sent) {
      this.pending = null;
      this.hasJoined = true;
    }
    // It stays up beside the names, until one is taken.
    if (this.hasJoined || this.trouble !== 'name-taken') this.trouble = null;
    if (!this.hasJoined) await this.rest(NAMES_EVERY_MS);
  }

  private tellOfLateness(): void {
    this.wasLate = true;
    clearTimeout(this.latenessShown);
    this.latenessShown = setTimeout(() => (this.wasLate = false), LATENESS_SHOWN_MS);
  }

  private async fail(failure: string, sent: PhoneRequest | null): Promise<void> {
    if (sent && !PASSING.includes(failure)) this.pending = null;
    this.revision = null;
    if (failure === 'unknown-phone') {
      this.hasJoined = false;
      this.view = null;
      return;
    }
    this.trouble = TROUBLES.find((trouble) => trouble === failure) ?? 'offline';
    await this.rest(failure === 'wrong-code' ? AFTER_WRONG_CODE_MS : RETRY_MS);
  }

  private async post(request: PhoneRequest, after: number | null): Promise<Outcome> {
    const call = new AbortController();
    let isInterrupted = false;
    this.interrupt = () => {
      isInterrupted = true;
      call.abort();
    };
    const deadline = setTimeout(() => call.abort(), GIVE_UP_MS);
    try {
      const response = await fetch(after === null ? '/play' : `/play?after=${after}`, {
        method: 'POST',
        body: JSON.stringify(request),
        signal: call.signal,
      });
      const body: unknown = await response.json();
      return response.ok ? { update: body as PhoneUpdate } : { failure: (body as Failure).id };
    } catch {
      // A PC that is slow to store something is not out of reach.
      const isSlow = call.signal.aborted && request === this.pending;
      return isInterrupted || isSlow ? 'again' : { failure: 'offline' };
    } finally {
      clearTimeout(deadline);
    }
  }

  private async rest(millis: number): Promise<void> {
    await new Promise<void>((resume) => {
      this.interrupt = resume;
      setTimeout(resume, millis);
    });
  }
}
