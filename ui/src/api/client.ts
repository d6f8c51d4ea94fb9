/** One typed API over two transports: Tauri's commands in the window, and HTTP in a browser. */
import { convertFileSrc, invoke, isTauri } from '@tauri-apps/api/core';
import { t } from '../lib/i18n.svelte';
import { attempt, isFailure, shell, tell } from '../lib/shell.svelte';
import type { Download, Failure, LessonId, PictureId, Replies, Request } from './types';

type Fields<Name> = Omit<Extract<Request, { type: Name }>, 'type'>;

const PIECE_BYTES = 3 << 20;

export const inWindow = isTauri();

/** Tells this tab from others, also after a reload. The window is known by its label instead. */
function viewer(): string {
  const id = sessionStorage.getItem('viewer') ?? crypto.randomUUID();
  sessionStorage.setItem('viewer', id);
  return id;
}

/** A request that is sent as the page goes must outlive it. */
let isLeaving = false;
addEventListener('pagehide', () => (isLeaving = true));
addEventListener('pageshow', () => (isLeaving = false));

async function post(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const lost: Failure = { id: 'no-connection', text: t('no-connection') };
  const options = { method: 'POST', headers: { 'x-viewer': viewer() }, body: JSON.stringify(body), signal };
  const response = await fetch(path + location.search, { ...options, keepalive: isLeaving }).catch(() => null);
  if (response?.ok) return response;
  throw (await response?.json().catch(() => null)) ?? lost;
}

async function send<Reply>(request: unknown, signal?: AbortSignal): Promise<Reply> {
  if (inWindow) return invoke('request', { request });
  return (await post('/api', request, signal)).json();
}

let pinQuestion: Promise<boolean> | null = null;

/** Once for all the requests that wait. Resolves to whether it was given. */
function askForPin(): Promise<boolean> {
  pinQuestion ??= new Promise<boolean>((answer) => (shell.pinPrompt = answer)).finally(() => {
    pinQuestion = null;
    shell.pinPrompt = null;
  });
  return pinQuestion;
}

/** Asks for the PIN when the back end wants it, and then tries again. */
async function unlocked<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (isFailure(error, 'locked') && (await askForPin())) return work();
    throw error;
  }
}

export function call<Name extends keyof Replies>(
  type: Name,
  ...[fields]: keyof Fields<Name> extends never ? [] : [Fields<Name>]
): Promise<Replies[Name]> {
  // A copy made now, which is also what tells an effect about the state that the request reads.
  const request: unknown = JSON.parse(JSON.stringify({ type, ...fields }));
  return unlocked(() => send(request));
}

/** The window's page comes with the reply to `home`, unless the data is still being opened. */
export function homeInPage(): Replies['home'] | null {
  return JSON.parse(document.getElementById('home')?.textContent ?? 'null');
}

/** It can be called off, because a browser keeps only six connections to one server. */
export function waitForNews(lesson: LessonId | null, revision: number, signal: AbortSignal): Promise<number> {
  return send({ type: 'wait', lesson, revision } satisfies Request, signal);
}

export function pictureAddress(picture: PictureId): string {
  return inWindow ? convertFileSrc(picture, 'picture') : `/pictures/${picture}${location.search}`;
}

interface Saved {
  file: string;
  warnings: string[];
}

async function saveInBrowser(download: Download): Promise<Saved> {
  const response = await post('/api/file', download);
  const link = document.createElement('a');
  link.download = decodeURIComponent(response.headers.get('content-disposition')?.split("''")[1] ?? '');
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const warnings = decodeURIComponent(response.headers.get('x-warnings') ?? '');
  return { file: link.download, warnings: warnings ? warnings.split('\n') : [] };
}

export async function save(download: Download): Promise<void> {
  const saved = await attempt(() =>
    unlocked(() => (inWindow ? invoke<Saved | null>('save', { download }) : saveInBrowser(download))),
  );
  if (saved) tell([t('saved-as', { file: saved.file }), ...saved.warnings].join('\n'), saved.warnings.length > 0);
}

/** For a screen that learners come to. The presenter's window locks only when one sits down at it. */
export function lockForClass(): void {
  if (shell.role !== 'presenter') void attempt(() => call('lock'));
}

function base64(piece: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*base64,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(piece);
  });
}

/** Returns the id that requests know the file by. */
export async function upload(file: File): Promise<string> {
  const id = await call('begin_upload', { name: file.name, size: file.size });
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    await call('upload_piece', { upload: id, base64: await base64(file.slice(start, start + PIECE_BYTES)) });
  }
  return id;
}

export function pickBackupFolder(): Promise<void> {
  return unlocked(() => invoke('pick_backup_folder'));
}

/** Resolves to whether it opened. On a PC with one screen it does so only if the instructor `insists`. */
export async function openPresenter(insists: boolean): Promise<boolean> {
  if (inWindow) return invoke('open_presenter', { screen: location.hash.slice(1), insists });
  if ('isExtended' in screen && !screen.isExtended && !insists) return false;
  // With no opener it gets a storage of its own, and so is another viewer.
  open(`${location.pathname}${location.search}&presenter${location.hash}`, '_blank', 'noopener,popup');
  return true;
}

export async function closePresenter(): Promise<void> {
  await call('stop_presenting');
  if (inWindow) await invoke('close_presenter');
  else close();
}

export function toggleFullscreen(): Promise<void> {
  if (inWindow) return invoke('toggle_fullscreen');
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}
