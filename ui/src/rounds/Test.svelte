<!-- A class's test: starting it, running it, and taking it at this PC. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { call, save } from '../api/client';
  import type { ClassId, LearnerId, RoundId, TestView } from '../api/types';
  import ClassSelect from '../components/ClassSelect.svelte';
  import NextButton from '../components/NextButton.svelte';
  import Page from '../components/Page.svelte';
  import { following } from '../lib/following.svelte';
  import { className } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, go, goHome } from '../lib/shell.svelte';
  import OpenTest from './OpenTest.svelte';
  import RoundCard from './RoundCard.svelte';
  import { Sitter } from './sitter.svelte';
  import Slips from './Slips.svelte';
  import { testToShow } from './tests';

  /** With no `round`, the newest open test shows. */
  const { round }: { round?: RoundId } = $props();
  const tests = loaded(() => call('open_tests'));
  const classes = loaded(() => call('classes'));
  let pickedClass = $state<ClassId | null>(null);
  let sitter = $state.raw<Sitter>();

  const test = $derived(testToShow(tests.value ?? [], pickedClass, round));
  const classId = $derived(test?.class.id ?? pickedClass ?? classes.value?.current ?? null);

  following(() => test, { onnews: tests.reload, onreturn: tests.reload });

  async function start(id: ClassId): Promise<void> {
    go({ name: 'test', round: await call('start_test', { class: id }) });
  }

  async function sit(round: RoundId, learner: LearnerId): Promise<void> {
    sitter = new Sitter(learner, await call('enter_round', { round, learner }));
  }

  function backToList(): void {
    sitter = undefined;
    tests.reload();
  }

  function afterFinishing(finished: TestView): void {
    pickedClass = finished.class.id;
    if (finished.game) go({ name: 'play', game: finished.game });
    else tests.reload();
  }
</script>

<Page
  projected={Boolean(sitter?.shown)}
  title={test ? `${t('test')} · ${className(test.class)}` : t('test')}
  onback={sitter ? backToList : goHome}
>
  {#snippet tools()}
    {#if test && !sitter && classes.value && classes.value.classes.length > 1}
      <ClassSelect classes={classes.value.classes} bind:value={() => classId, (id) => (pickedClass = id)} />
    {/if}
  {/snippet}

  {#if sitter?.shown}
    {#key sitter.shown.number}<RoundCard {sitter} shown={sitter.shown} />{/key}
  {:else if sitter}
    <section class="panel row">
      <p class="lead grow">{t(sitter.round.done < sitter.round.total ? 'test-over' : 'test-thanks')}</p>
      <NextButton big label={t('done')} onnext={backToList} />
    </section>
  {:else if test}
    <OpenTest {test} onsit={(learner) => attempt(() => sit(test.id, learner))} onfinished={afterFinishing} />
    <Slips />
  {:else if tests.value && classes.value}
    <div class="columns top">
      <section class="panel stack">
        <h2>{t('test-title')}</h2>
        <p>{t('test-help')}</p>
        {#if classId}
          <ClassSelect classes={classes.value.classes} bind:value={() => classId, (id) => (pickedClass = id)} />
          <div class="row">
            <button class="primary" onclick={() => attempt(() => start(classId))}>{t('start-test')}</button>
            <button onclick={() => save({ type: 'test-sheet', round: null })}><Printer />{t('print-test')}</button>
          </div>
        {:else}
          <p class="note">{t('no-learners')}</p>
        {/if}
      </section>
      <Slips />
    </div>
  {/if}
</Page>
