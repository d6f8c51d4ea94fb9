<!-- The code to scan, who has joined, and help for when a phone cannot. -->
<script lang="ts">
  import Check from '~icons/check';
  import X from '~icons/x';
  import type { Snippet } from 'svelte';
  import { call, lockForClass, save } from '../api/client';
  import type { Download, LearnerRef, RoomView, Whose } from '../api/types';
  import Name from '../components/Name.svelte';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';
  import Trouble from './Trouble.svelte';
  import WayIn from './WayIn.svelte';
  import WhoseAnswers from './WhoseAnswers.svelte';
  import { wrongNameWords } from './words';

  /** Time enough to take out a phone and scan. */
  const PATIENCE_MS = 40_000;

  interface Props {
    room: RoomView;
    /** What the class writes on if phones fail. */
    paper?: Download;
    withoutPhone?: Snippet<[LearnerRef]>;
    /** Goes under the code, where a long list cannot push it out of sight. */
    children?: Snippet;
  }
  const { room, paper = { type: 'slips' }, withoutPhone, children }: Props = $props();
  const lesson = $derived(room.lesson);
  /** Answers whose owner is being asked for. `request` settles them. */
  let question = $state<{ learner: LearnerRef; answers: number; request: 'free_phone' | 'place_answers' } | null>(null);
  const address = $derived(room.reach?.address);
  let hasWaited = $state(false);
  const isStuck = $derived(!address || (hasWaited && !room.joined));

  $effect(() => {
    void address;
    hasWaited = false;
    const waiting = setTimeout(() => (hasWaited = true), PATIENCE_MS);
    return () => clearTimeout(waiting);
  });

  async function goOnPaper(): Promise<void> {
    const wanted = paper;
    await call('switch_phones', { lesson, on: false });
    await save(wanted);
    lockForClass();
  }

  async function free(learner: LearnerRef): Promise<void> {
    const answers = await call('answers_by_phone', { lesson, learner: learner.id });
    if (answers) question = { learner, answers, request: 'free_phone' };
    else await call('free_phone', { lesson, learner: learner.id, whose: null });
  }

  async function settle(whose: Whose): Promise<void> {
    if (question) await call(question.request, { lesson, learner: question.learner.id, whose });
    question = null;
  }
</script>

<div class="columns top">
  <WayIn reach={room.reach} problem={room.problem} {children} />
  <div class="stack">
    <h3 aria-live="polite">{t('joined-count', { count: room.joined, of: room.members.length })}</h3>
    {#if room.leftBehind}<p class="note" role="alert">{t('address-changed')}</p>{/if}
    <div class="for-instructor"><Trouble reach={room.reach} {isStuck} onpaper={() => attempt(goOnPaper)} /></div>
    {#each room.wrongNames as wrong, place (place)}
      <p class="note row for-instructor">
        <span class="grow">{wrongNameWords(wrong)}</span>
        {#if wrong.recipient === null}
          <button onclick={() => (question = { ...wrong, request: 'place_answers' })}>{t('whose-ask')}</button>
        {/if}
      </p>
    {/each}
    <ul class="plain">
      {#each room.members as { learner, phone } (learner.id)}
        {const isOnline = $derived(phone === 'online')}
        <li class={['row', { joined: isOnline, tight: isOnline }]}>
          {#if isOnline}<span class="named-icon" role="img" aria-label={t('phone-here')}><Check /></span>{/if}
          <span class="grow">
            {#key phone}<Name name={learner.name} />{/key}
            {#if phone === 'offline'}<small>{t('phone-gone')}</small>{/if}
          </span>
          {#if !isOnline}{@render withoutPhone?.(learner)}{/if}
          {#if isOnline || phone === 'offline'}
            {const label = $derived(t('free-phone', { name: learner.name }))}
            <button
              class="quiet icon for-instructor"
              aria-label={label}
              title={label}
              onclick={() => attempt(() => free(learner))}
            >
              <X />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <label class="inline for-instructor">
      <input
        type="checkbox"
        checked={!room.doorOpen}
        onchange={(event) => attempt(() => call('set_door', { lesson, open: !event.currentTarget.checked }))}
      />
      {t('close-door')}
    </label>
  </div>
</div>

{#if question}
  {const { learner, answers } = $derived(question)}
  <WhoseAnswers
    {learner}
    {answers}
    others={room.members.map((member) => member.learner).filter((other) => other.id !== learner.id)}
    onanswer={(whose) => attempt(() => settle(whose))}
    onclose={() => (question = null)}
  />
{/if}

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
