import { untrack } from 'svelte';
import { locale } from './i18n.svelte';
import { attempt } from './shell.svelte';

export interface Loaded<T> {
  readonly value: T | undefined;
  reload: () => void;
}

/** Asks again whenever the language, or state that `ask` reads before it awaits, changes. A late reply is dropped. */
export function loaded<T>(ask: () => Promise<T>, meanwhile?: T): Loaded<T> {
  let value = $state.raw(meanwhile);
  let reloads = $state(0);
  $effect(() => {
    void [reloads, locale.language];
    let isCurrent = true;
    const reply = ask();
    void untrack(() => attempt(() => reply)).then((fresh) => {
      if (isCurrent && fresh !== undefined) value = fresh;
    });
    return () => (isCurrent = false);
  });
  return {
    get value() {
      return value;
    },
    reload: () => (reloads += 1),
  };
}
