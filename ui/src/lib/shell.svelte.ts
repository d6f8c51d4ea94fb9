/** What every screen shares: where we are, the message on show, and the PIN prompt. */
import type { ChangeId, Failure, Filter, GameId, Overlay, Paper, RoundId } from '../api/types';

export type Screen =
  | { name: 'home' }
  | { name: 'practice' | 'people' | 'cards' | 'settings' | 'phone-check' | 'help' | 'standby' }
  | { name: 'new-game'; isLesson?: boolean }
  | { name: 'play'; game: GameId }
  | { name: 'lesson-end'; game: GameId }
  | { name: 'test'; round?: RoundId }
  | { name: 'dashboard'; filter?: Filter }
  | { name: 'teach'; round: RoundId }
  | { name: 'debrief'; game: GameId; back?: Screen; after?: Screen }
  | { name: 'keying'; paper?: Paper; back: Screen };

/** With a presenter's window open, that one leads, and the class's screen only shows. */
type Role = 'only' | 'presenter' | 'class';

interface Shell {
  screen: Screen;
  role: Role;
  /** These two belong to the screen, and stand here so that the class's screen can follow them. */
  overlay: Overlay | null;
  page: number;
  /** With `change`, it offers to undo that. */
  message: { text: string; isError: boolean; change?: ChangeId | null } | null;
  /** The change whose undoing is being asked about. */
  undoing: ChangeId | null;
  /** Rises when records have changed behind the screen, which then reads them again. */
  edition: number;
  /** Requests under way that the user waits for. */
  working: number;
  /** Open dialogs, innermost last. */
  dialogs: string[];
  pinPrompt: ((unlocked: boolean) => void) | null;
  hasPin: boolean;
  /** Shown this once, so it outlasts the screen on which the PIN was set. */
  recoveryCode: string | null;
  muted: boolean;
}

/** A game and a round are in the address, so that they outlast a reload. */
export function hashOf(screen: Screen): string {
  if (screen.name === 'play') return `#play=${screen.game}`;
  if (screen.name === 'teach') return `#teach=${screen.round}`;
  if (screen.name === 'test') return screen.round ? `#test=${screen.round}` : '#test';
  return '';
}

export function screenOf(hash: string): Screen {
  const [name, id] = hash.slice(1).split('=');
  if (name === 'play' && id) return { name, game: id };
  if (name === 'teach' && id) return { name, round: id };
  if (name === 'test') return { name, round: id };
  return { name: 'home' };
}

export const shell: Shell = $state({
  screen: screenOf(location.hash),
  role: location.search.endsWith('presenter') ? 'presenter' : 'only',
  overlay: null,
  page: 0,
  message: null,
  undoing: null,
  edition: 0,
  working: 0,
  dialogs: [],
  pinPrompt: null,
  hasPin: false,
  recoveryCode: null,
  muted: false,
});

export function go(screen: Screen): void {
  if (shell.role !== 'class') show(screen);
}

/** Also on the class's screen, which goes nowhere by itself. */
export function show(screen: Screen): void {
  shell.screen = screen;
  shell.overlay = null;
  shell.page = 0;
  shell.message = null;
  shell.undoing = null;
  history.replaceState(null, '', location.pathname + location.search + hashOf(screen));
  scrollTo(0, 0);
}

export function goHome(): void {
  go({ name: 'home' });
}

export function tell(text: string, isError = false): void {
  shell.message = { text, isError };
}

export function tellOfChange(text: string, change: ChangeId | null): void {
  shell.message = { text, isError: false, change };
}

export function readAgain(): void {
  shell.edition += 1;
}

export function failureText(error: unknown): string {
  return isFailure(error) ? error.text : String(error);
}

export function isFailure(error: unknown, id?: string): error is Failure {
  return typeof error === 'object' && error !== null && 'id' in error && (id === undefined || error.id === id);
}

/** A restore may take away the game or the round on screen. Any other failure is thrown again. */
export function leaveIfGone(error: unknown): void {
  if (!isFailure(error, 'gone')) throw error;
  goHome();
  tell(error.text, true);
}

/** Shows a failure instead of throwing it. Resolves to undefined then. */
export async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  shell.working += 1;
  try {
    return await work();
  } catch (error) {
    if (!isFailure(error, 'locked')) tell(failureText(error), true);
    return undefined;
  } finally {
    shell.working -= 1;
  }
}
