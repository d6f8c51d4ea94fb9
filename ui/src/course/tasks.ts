import type { Task, TaskText } from '../api/types';
import { locale, otherLanguage } from '../lib/i18n.svelte';

/** In the other language if it is not written in this one. */
export function taskText({ text }: Task): TaskText {
  return text[locale.language].name ? text[locale.language] : text[otherLanguage()];
}
