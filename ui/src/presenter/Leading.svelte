<!-- In the presenter's window: tells the class's screen what to show. Its children wait for the PIN. -->
<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import { call, closePresenter, inWindow, waitForNews } from '../api/client';
  import { follow } from '../api/follow';
  import type { Projection } from '../api/types';
  import { locale } from '../lib/i18n.svelte';
  import { isFailure, shell } from '../lib/shell.svelte';
  import { projected } from './projection';

  const NO_NEWS = Number.MAX_SAFE_INTEGER;
  const { children }: { children: Snippet } = $props();
  let isLeading = $state(false);
  let projection: Projection | undefined;
  let told = '';
  /** One after the other, so that the latest lands last. */
  let sent: Promise<unknown> = Promise.resolve();

  async function tellClass(): Promise<void> {
    if (!projection) return;
    try {
      await call('present', { projection });
      isLeading = true;
    } catch (error) {
      if (isFailure(error, 'locked')) await closePresenter();
    }
  }

  $effect(() => {
    const screen = projected(shell.screen, projection?.screen ?? null);
    projection = { screen, overlay: shell.overlay, page: shell.page, muted: shell.muted };
    const news = JSON.stringify([projection, locale.language]);
    if (news !== told) sent = untrack(() => sent.then(tellClass));
    told = news;
  });

  /** Says that this window is still there. A PC that has slept has forgotten it. */
  async function stayInTouch(seen: number, signal: AbortSignal): Promise<number> {
    await waitForNews(null, NO_NEWS, signal);
    if (!isLeading || shell.pinPrompt) return seen;
    if (!(await call('projector')).projection) await tellClass();
    // A long talk about one card must not bring up the PIN.
    else if (['play', 'teach'].includes(shell.screen.name)) await call('stay_unlocked');
    return seen;
  }

  onMount(() => {
    const leaving = new AbortController();
    void follow({ wait: stayInTouch, onnews: () => undefined, onreturn: () => undefined }, 0, leaving.signal);
    return () => leaving.abort();
  });
</script>

<svelte:window onpagehide={() => inWindow || call('stop_presenting')} />

{#if isLeading}{@render children()}{/if}
