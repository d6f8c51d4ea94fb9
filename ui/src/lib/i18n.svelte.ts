import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { MessageId } from '../api/messages';
import type { Language } from '../api/types';

const bundles: Partial<Record<Language, FluentBundle>> = {};
let sources: Record<string, string> = {};

export const locale: { language: Language } = $state({ language: navigator.language.startsWith('el') ? 'el' : 'en' });

/** `files` maps paths such as `…/el/play.ftl` to their text. */
export function setMessages(files: Record<string, string>): void {
  sources = files;
}

/** A language is parsed when it is first shown. */
function parse(language: Language): FluentBundle {
  const bundle = new FluentBundle(language === 'en' ? 'en-GB' : language, { useIsolating: false });
  for (const [path, text] of Object.entries(sources)) {
    if (path.includes(`/${language}/`)) bundle.addResource(new FluentResource(text));
  }
  return bundle;
}

export function t(id: MessageId, values: Record<string, string | number> = {}): string {
  const bundle = (bundles[locale.language] ??= parse(locale.language));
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
