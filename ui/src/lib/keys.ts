import { shell } from './shell.svelte';

const FORWARD = ['ArrowDown', 'ArrowRight', 'PageDown'];
const BACKWARD = ['ArrowUp', 'ArrowLeft', 'PageUp'];
/** What a presenter's remote sends from its other buttons: blank the screen, and start the show. */
const REMOTE_CONFIRM = ['KeyB', 'Period', 'F5'];

/** Logitech's start button sends F5 and Escape in turn, to start the show and to end it. */
let hasShowStarted = false;
let endOfShow: KeyboardEvent | null = null;

/** Call it for every key, before any other handler. */
export function followRemote(event: KeyboardEvent): void {
  if (event.code === 'Escape' && hasShowStarted) endOfShow = event;
  const isFromRemote = direction(event) !== 0 || REMOTE_CONFIRM.includes(event.code);
  hasShowStarted = event.code === 'F5' || (hasShowStarted && isFromRemote);
}

/** Nobody reads a new choice this quickly. */
const SLIP_MS = 500;

/** The key that made the latest choice, unless another was pressed since. */
let latestChoice: KeyboardEvent | null = null;

/** A key pressed twice would also make whatever choice the first press brought up. */
function isSecondPress(event: KeyboardEvent): boolean {
  const button = (press: KeyboardEvent): string => (press.key === 'Escape' ? 'F5' : press.key);
  if (latestChoice && button(latestChoice) !== button(event)) latestChoice = null;
  return latestChoice !== null && latestChoice !== event && event.timeStamp - latestChoice.timeStamp < SLIP_MS;
}

export function noteChoice(event: KeyboardEvent): void {
  latestChoice = event;
}

/** False for a key that belongs to a dialog, a text field or the system, and for one held down or pressed twice. */
export function isForScreen(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.matches('input, select, textarea');
  const isChord = event.ctrlKey || event.altKey || event.metaKey;
  if (event.repeat && !isTyping && ['Enter', ' '].includes(event.key)) event.preventDefault();
  if (!isTyping && isSecondPress(event)) event.preventDefault();
  return !(event.defaultPrevented || event.repeat || isTyping || isChord || shell.dialogs.length);
}

export function direction(event: KeyboardEvent): -1 | 0 | 1 {
  if (FORWARD.includes(event.key)) return 1;
  return BACKWARD.includes(event.key) ? -1 : 0;
}

function isRemoteConfirm(event: KeyboardEvent): boolean {
  return REMOTE_CONFIRM.includes(event.code) || event === endOfShow;
}

/** Enter or Space with no control in focus, or a remote's confirm. */
export function isGoOn(event: KeyboardEvent): boolean {
  const isOnControl = event.target instanceof Element && event.target.matches('button, a, summary');
  return isRemoteConfirm(event) || (['Enter', ' '].includes(event.key) && !isOnControl);
}

/** The second click of a double click would land on whatever the first one brought up. */
export function once(action: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) action();
  };
}

/** For `onmousedown`: a clicked tool takes no focus, so Enter goes on playing. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function focusNow(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

export function submitted(action: () => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

/** An attachment for a group of buttons: digits pick one, arrows move the highlight, and confirming picks that. */
export function numberedChoices(group: HTMLElement): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const buttons = [...group.querySelectorAll<HTMLButtonElement>('button:enabled')];
    if (!buttons.length || !isForScreen(event)) return;
    const highlighted = buttons.findIndex((button) => button === document.activeElement);
    const step = direction(event);
    if (step) {
      buttons.at(highlighted < 0 ? Math.min(step, 0) : (highlighted + step) % buttons.length)?.focus();
      event.preventDefault();
      return;
    }
    const isConfirm = isRemoteConfirm(event) || ['Enter', ' '].includes(event.key);
    const picked = /^[1-6]$/.test(event.key) ? buttons[Number(event.key) - 1] : isConfirm && buttons[highlighted];
    if (picked || isRemoteConfirm(event)) event.preventDefault();
    if (!picked) return;
    noteChoice(event);
    picked.click();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
