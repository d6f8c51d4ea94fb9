import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { MessageId } from '../api/messages';
import type { Language } from '../api/types';

/** A message may quote those of its own file, and of these. */
const QUOTED_FILES = /\/(common|home)\.ftl$/;

interface Messages {
  bundle: FluentBundle;
  parsed: string[];
}

const languages: Partial<Record<Language, Messages>> = {};
let sources: Record<string, string> = $state.raw({});

export const locale: { language: Language } = $state({ language: navigator.language.startsWith('el') ? 'el' : 'en' });

/** `files` maps paths such as `…/el/play.ftl` to their text. */
export function addMessages(files: Record<string, string>): void {
  sources = { ...sources, ...files };
}

function noMessages(): Messages {
  const bundle = new FluentBundle(locale.language === 'en' ? 'en-GB' : locale.language, { useIsolating: false });
  return { bundle, parsed: [] };
}

/** A file is parsed only once one of its messages is needed. */
function bundleWith(id: MessageId): FluentBundle {
  const { bundle, parsed } = (languages[locale.language] ??= noMessages());
  if (bundle.hasMessage(id)) return bundle;
  for (const [path, text] of Object.entries(sources)) {
    if (!path.includes(`/${locale.language}/`) || parsed.includes(path)) continue;
    if (!QUOTED_FILES.test(path) && !text.includes(`\n${id} =`)) continue;
    bundle.addResource(new FluentResource(text));
    parsed.push(path);
  }
  return bundle;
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
