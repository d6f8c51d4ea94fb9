<!-- The code to scan, who has joined, and help for when a phone cannot. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { call } from '../api/client';
  import type { LearnerRef, RoomView } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';
  import Trouble from './Trouble.svelte';
  import WayIn from './WayIn.svelte';

  interface Props {
    room: RoomView;
    withoutPhone?: Snippet<[LearnerRef]>;
    /** Goes under the code, where a long list cannot push it out of sight. */
    children?: Snippet;
  }
  const { room, withoutPhone, children }: Props = $props();
  const lesson = $derived(room.lesson);
</script>

<div class="columns top">
  <WayIn reach={room.reach} problem={room.problem} {children} />
  <div class="stack">
    <h3 aria-live="polite">{t('joined-count', { count: room.joined, of: room.members.length })}</h3>
    <ul class="plain">
      {#each room.members as { learner, phone } (learner.id)}
        {const isOnline = $derived(phone === 'online')}
        <li class={['row', { joined: isOnline, tight: isOnline }]}>
          {#if isOnline}<Check aria-label={t('phone-here')} />{/if}
          <span class="grow">
            {learner.name}
            {#if phone === 'offline'}<small>{t('phone-gone')}</small>{/if}
          </span>
          {#if !isOnline}{@render withoutPhone?.(learner)}{/if}
          {#if phone}
            {const label = $derived(t('free-phone', { name: learner.name }))}
            <button
              class="quiet icon"
              aria-label={label}
              title={label}
              onclick={() => attempt(() => call('free_phone', { lesson, learner: learner.id }))}
            >
              <X />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <label class="inline">
      <input
        type="checkbox"
        checked={!room.doorOpen}
        onchange={(event) => attempt(() => call('set_door', { lesson, open: !event.currentTarget.checked }))}
      />
      {t('close-door')}
    </label>
    <Trouble reach={room.reach} open={false} />
  </div>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    line-height: 1.15;
    gap: 0.25rem;
  }
  li {
    min-width: 0;
    overflow-x: clip;
    min-height: 2.4rem;
    gap: 0 0.4rem;
    padding: 0 0.3rem 0 0.6rem;
    border-radius: 0.5rem;
    background: var(--paper);
  }
  li:not(.joined) .grow {
    min-width: min-content;
    overflow-wrap: normal;
  }
  .joined {
    background: var(--good-tint);
    font-size: 0.92rem;
  }
</style>
