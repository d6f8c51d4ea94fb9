import { untrack } from 'svelte';
import { locale } from './i18n.svelte';
import { attempt, failureText, isFailure, shell } from './shell.svelte';

export interface Loaded<T> {
  readonly value: T | undefined;
  reload: () => void;
}

/**
 * Asks again whenever the language, the records, or state that `ask` reads before it awaits, changes.
 * A late reply is dropped.
 */
export function loaded<T>(ask: () => Promise<T>, meanwhile?: T): Loaded<T> {
  let value = $state.raw(meanwhile);
  let reloads = $state(0);
  $effect(() => {
    void [reloads, locale.language, shell.edition];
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

export interface Answered<T> extends Loaded<T> {
  readonly failure: string | undefined;
  readonly cause: string | undefined;
}

/** For what must never outlast its question: a failure takes the place of the earlier reply. */
export function answered<T>(ask: () => Promise<T>): Answered<T> {
  const outcome = loaded<{ reply?: T; failure?: string; cause?: string }>(async () => {
    try {
      return { reply: await ask() };
    } catch (error) {
      if (isFailure(error, 'locked')) throw error;
      return { failure: failureText(error), cause: isFailure(error) ? error.cause : undefined };
    }
  });
  return {
    get value() {
      return outcome.value?.reply;
    },
    get failure() {
      return outcome.value?.failure;
    },
    get cause() {
      return outcome.value?.cause;
    },
    reload: outcome.reload,
  };
}
