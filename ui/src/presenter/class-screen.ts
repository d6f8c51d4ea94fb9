/** A window that has opened the presenter's becomes the class's screen, for as long as that one is there. */
import { call, waitForNews } from '../api/client';
import { follow } from '../api/follow';
import type { Projection } from '../api/types';
import { showLanguage } from '../lib/i18n.svelte';
import { type Screen, shell, show } from '../lib/shell.svelte';

/** Outlasts a reload. */
const HAS_OPENED = 'opened-presenter';
let isFollowing = false;

function showOnly({ screen, overlay, page, muted }: Projection): void {
  const wanted: Screen = screen ?? { name: 'standby' };
  const isNew = shell.role !== 'class';
  shell.role = 'class';
  if (isNew) void call('lock');
  // Afresh even if it is the same screen, which closes whatever dialog it had open.
  if (isNew || JSON.stringify(wanted) !== JSON.stringify(shell.screen)) show(wanted);
  Object.assign(shell, { overlay, page, muted });
}

function goOnAlone(): void {
  shell.role = 'only';
  if (shell.screen.name === 'standby') show({ name: 'home' });
}

async function catchUp(): Promise<void> {
  const { projection, language } = await call('projector');
  if (projection) {
    showLanguage(language);
    showOnly(projection);
  } else if (shell.role === 'class') {
    goOnAlone();
  }
  document.documentElement.classList.toggle('class-screen', shell.role === 'class');
}

export function followPresenter(): void {
  sessionStorage.setItem(HAS_OPENED, 'yes');
  if (isFollowing) return;
  isFollowing = true;
  const wait = (seen: number, signal: AbortSignal): Promise<number> => waitForNews(null, seen, signal);
  void follow({ wait, onnews: catchUp, onreturn: catchUp }, 0, new AbortController().signal);
}

export function hasOpenedPresenter(): boolean {
  return sessionStorage.getItem(HAS_OPENED) !== null;
}

/** Before anything is drawn, so that nothing flashes up that the class must not see. */
export async function followPresenterAgain(): Promise<void> {
  if (!hasOpenedPresenter()) return;
  await catchUp();
  followPresenter();
}
