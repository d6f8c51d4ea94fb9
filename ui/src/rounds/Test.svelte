<!-- A class's test: starting it, running it, and taking it at this PC. -->
<script lang="ts">
  import Printer from '~icons/printer';
  import { call, save } from '../api/client';
  import type { ClassId, LearnerId, RoundId, TestForm, TestView } from '../api/types';
  import ClassSelect from '../components/ClassSelect.svelte';
  import NextButton from '../components/NextButton.svelte';
  import Page from '../components/Page.svelte';
  import { following } from '../lib/following.svelte';
  import { className, date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, go, goHome, shell } from '../lib/shell.svelte';
  import OpenTest from './OpenTest.svelte';
  import RoundCard from './RoundCard.svelte';
  import { OpenHand } from './hand.svelte';
  import Slips from './Slips.svelte';
  import { testToShow } from './tests';

  const FORMS: TestForm[] = ['A', 'B'];

  /** With no `round`, the newest open test shows. */
  const { round }: { round?: RoundId } = $props();
  const tests = loaded(() => call('open_tests'));
  const classes = loaded(() => call('classes'));
  let pickedRound = $derived(round);
  let pickedClass = $state<ClassId | null>(null);
  let hand = $state.raw<OpenHand>();

  const test = $derived(testToShow(tests.value ?? [], pickedClass, pickedRound));
  const testsOfClass = $derived(tests.value?.filter((one) => one.class.id === test?.class.id) ?? []);
  const classId = $derived(test?.class.id ?? pickedClass ?? classes.value?.current ?? null);

  const nextForm = loaded(async () => (classId && !test ? call('next_test_form', { class: classId }) : null));
  let form = $derived(nextForm.value ?? null);

  following(() => test, { onnews: tests.reload, onreturn: tests.reload });

  async function start(id: ClassId): Promise<void> {
    go({ name: 'test', round: await call('start_test', { class: id, form }) });
  }

  async function enter(round: RoundId, learner: LearnerId): Promise<void> {
    hand = new OpenHand(learner, await call('enter_round', { round, learner }));
  }

  function backToList(): void {
    hand = undefined;
    tests.reload();
  }

  // The class's screen knows only the address, so that must name the test on show.
  $effect(() => {
    if (shell.role === 'presenter' && test && test.id !== round) go({ name: 'test', round: test.id });
  });

  // When the test on show is finished, here or at another screen, its lesson goes back to the board.
  let lastShown: TestView | undefined;
  $effect(() => {
    if (hand) return;
    const finished = tests.value?.some((one) => one.id === lastShown?.id) ? undefined : lastShown;
    lastShown = test;
    if (finished?.game) go({ name: 'play', game: finished.game });
    else if (finished) pickedClass = finished.class.id;
  });
</script>

<Page
  projected={Boolean(hand?.shown)}
  title={test ? `${t('test')} · ${className(test.class)} · ${t('test-form', { form: test.form })}` : t('test')}
  onback={hand ? backToList : goHome}
>
  {#snippet tools()}
    {#if test && !hand && classes.value && classes.value.classes.length > 1}
      <ClassSelect classes={classes.value.classes} bind:value={() => classId, (id) => (pickedClass = id)} />
    {/if}
  {/snippet}

  {#if hand?.shown}
    {#key hand.shown.number}<RoundCard {hand} shown={hand.shown} />{/key}
  {:else if hand}
    <section class="panel row">
      <p class="lead grow">{t(hand.round.done < hand.round.total ? 'test-over' : 'test-thanks')}</p>
      <NextButton big label={t('done')} onnext={backToList} />
    </section>
  {:else if test}
    {#if testsOfClass.length > 1}
      <div class="note row for-instructor">
        <span class="grow">{t('tests-open')}</span>
        {#each testsOfClass as { id, startedAt } (id)}
          <button aria-pressed={id === test.id} onclick={() => (pickedRound = id)}>{date(startedAt, true)}</button>
        {/each}
      </div>
    {/if}
    <OpenTest {test} onenter={(learner) => attempt(() => enter(test.id, learner))} onfinished={tests.reload} />
    <Slips />
  {:else if tests.value && classes.value}
    <div class="columns top for-instructor">
      <section class="panel stack">
        <h2>{t('test-title')}</h2>
        <p>{t('test-help')}</p>
        {#if classId}
          <ClassSelect classes={classes.value.classes} bind:value={() => classId, (id) => (pickedClass = id)} />
          <div class="row">
            {#each FORMS as one (one)}
              <button aria-pressed={form === one} onclick={() => (form = one)}>{t('test-form', { form: one })}</button>
            {/each}
          </div>
          <p><small>{t('test-form-help')}</small></p>
          <div class="row">
            <button class="primary" onclick={() => attempt(() => start(classId))}>{t('start-test')}</button>
            <button disabled={!form} onclick={() => save({ type: 'test-sheet', round: null, form: form ?? undefined })}>
              <Printer />{t('print-test')}
            </button>
          </div>
        {:else}
          <p class="note">{t('no-learners')}</p>
        {/if}
      </section>
      <Slips />
    </div>
  {/if}
</Page>
