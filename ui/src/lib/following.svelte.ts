import { untrack } from 'svelte';
import { waitForNews } from '../api/client';
import { follow, type Followed, type Follower } from '../api/follow';

/** While the component lives, follows whatever `followed` names at the time. */
export function following(followed: () => Followed | undefined, handlers: Omit<Follower, 'wait'>): void {
  const lesson = $derived(followed()?.lesson);
  $effect(() => {
    if (lesson === undefined) return;
    const id = lesson;
    const revision = untrack(followed)?.revision ?? 0;
    const leaving = new AbortController();
    const wait: Follower['wait'] = (seen, signal) => waitForNews(id, seen, signal);
    void untrack(() => follow({ ...handlers, wait }, revision, leaving.signal));
    return () => leaving.abort();
  });
}
