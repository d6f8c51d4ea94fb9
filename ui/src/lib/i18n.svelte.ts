import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { MessageId } from '../api/messages';
import type { Language } from '../api/types';

/** All that the first screen says is in these, and their messages quote none from elsewhere. */
const FIRST_FILES = /\/(common|home)\.ftl$/;

interface Messages {
  bundle: FluentBundle;
  isWhole: boolean;
}

const languages: Partial<Record<Language, Messages>> = {};
let sources: Record<string, string> = {};

export const locale: { language: Language } = $state({ language: navigator.language.startsWith('el') ? 'el' : 'en' });

/** `files` maps paths such as `…/el/play.ftl` to their text. */
export function setMessages(files: Record<string, string>): void {
  sources = files;
}

function parse(bundle: FluentBundle, isWanted: (path: string) => boolean): void {
  for (const [path, text] of Object.entries(sources)) {
    if (path.includes(`/${locale.language}/`) && isWanted(path)) bundle.addResource(new FluentResource(text));
  }
}

function firstMessages(): Messages {
  const bundle = new FluentBundle(locale.language === 'en' ? 'en-GB' : locale.language, { useIsolating: false });
  parse(bundle, (path) => FIRST_FILES.test(path));
  return { bundle, isWhole: false };
}

/** Parsing every file would hold up the start, so the rest wait until one of their messages is needed. */
function bundleWith(id: MessageId): FluentBundle {
  const messages = (languages[locale.language] ??= firstMessages());
  if (!messages.isWhole && !messages.bundle.hasMessage(id)) {
    parse(messages.bundle, (path) => !FIRST_FILES.test(path));
    messages.isWhole = true;
  }
  return messages.bundle;
}

export function t(id: MessageId, values: Record<string, string | number> = {}): string {
  const bundle = bundleWith(id);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) console.error(`no message ${id}`);
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}

export function showLanguage(language: Language): void {
  locale.language = language;
  document.documentElement.lang = language;
  document.title = t('app-title');
}

export function otherLanguage(): Language {
  return locale.language === 'el' ? 'en' : 'el';
}
