<script lang="ts">
  import Timer from '~icons/timer';
  import { onMount, untrack } from 'svelte';
  import { call } from '../api/client';
  import type { GameOptions, LearnerRef, Level, NewGameForm, Topic } from '../api/types';
  import NameField from '../components/NameField.svelte';
  import { className, GAME_DECK } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { once } from '../lib/keys';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, go } from '../lib/shell.svelte';
  import LessonChoices from './LessonChoices.svelte';
  import { LineupDraft } from './lineup.svelte';
  import MoreOptions from './MoreOptions.svelte';
  import Seats from './Seats.svelte';

  let { form, isLesson = $bindable() }: { form: NewGameForm; isLesson: boolean } = $props();

  const lineup = untrack(() => new LineupDraft(form.lineup));
  let chosen = $state(untrack(() => ({ ...(isLesson ? form.lesson : form.options) })));
  let classId = $state(untrack(() => form.classes.current));
  let newClass = $state('');
  /** The class that the names are looked for in. A new class's name may be that of an old one. */
  let meantClass = $state(untrack(() => classId));
  let following: Promise<unknown> = Promise.resolve();
  let nameField = $state<NameField>();
  let isStarting = false;

  const options = $derived<GameOptions>({
    ...chosen,
    teams: lineup.view.lineup.teams,
    computers: lineup.view.lineup.computers,
  });
  const members = loaded(async () => (meantClass ? call('class_members', { class: meantClass }) : []));
  const forecast = loaded(() => call('forecast', { learners: lineup.entrants.length, options }));

  onMount(() => {
    nameField?.focus();
    if (isLesson) following = attempt(tickWholeClass);
  });

  function pileNames(piles: [Topic, Level][]): string {
    return piles.map(([topic, level]) => `${t(`topic-${topic}`)} ${level}`).join(', ');
  }

  function tick(learners: LearnerRef[]): Promise<unknown> {
    return lineup.change({ type: 'tick', learners });
  }

  async function tickWholeClass(): Promise<void> {
    if (meantClass) await tick(await call('class_members', { class: meantClass }));
  }

  function isHere(learner: LearnerRef): boolean {
    return lineup.entrants.some(({ who }) => 'known' in who && who.known === learner.id);
  }

  function setHere(learner: LearnerRef, here: boolean): void {
    if (here) void tick([learner]);
    else void lineup.change({ type: 'remove', picked: { who: { known: learner.id }, name: learner.name } });
  }

  function followClass(): Promise<unknown> {
    following = following.then(() =>
      attempt(async () => {
        const meant = classId ?? (await call('class_called', { name: newClass }));
        if (meant === meantClass) return;
        await nameField?.reconsider();
        meantClass = meant;
        const names = await lineup.takeTypedNames();
        if (isLesson) {
          await lineup.clear();
          await tickWholeClass();
        }
        nameField?.enterAll(names);
        await nameField?.reconsider();
      }),
    );
    return following;
  }

  async function fitLesson(): Promise<void> {
    await lineup.settle();
    const hasPrintedCards = chosen.decks.includes(GAME_DECK);
    const decks = [...new Set([...chosen.decks, ...(hasPrintedCards ? form.lesson.decks : [])])];
    chosen = { ...form.lesson, decks, reviewedOnly: chosen.reviewedOnly, fillPiles: chosen.fillPiles };
    isLesson = true;
    nameField?.focus();
  }

  async function start(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    await followClass();
    if (await nameField?.settle()) await attempt(startWithLineup);
    else nameField?.focus();
    isStarting = false;
  }

  async function startWithLineup(): Promise<void> {
    await lineup.settle();
    const seats = lineup.view.seats.map((members) => members.map((member) => member.who));
    const view = await call('start_game', { plan: { class: classId, className: newClass, seats, options } });
    go({ name: 'play', game: view.id });
  }
</script>

<div class="columns top">
  <section class="panel stack">
    <NameField
      bind:this={nameField}
      label={t('rider-name')}
      classId={meantClass}
      taken={lineup.entrants}
      onpick={(picked, typed) => lineup.add(picked, typed)}
      onempty={() => void start()}
    />
    <p><small>{t('rider-name-help')}</small></p>
    <div class="row">
      {#if form.classes.classes.length}
        <label class="inline">
          {t('class')}
          <select bind:value={classId} onchange={followClass}>
            {#each form.classes.classes as one (one.id)}<option value={one.id}>{className(one)}</option>{/each}
            <option value={null}>{t('class-new')}</option>
          </select>
        </label>
      {/if}
      {#if !classId}
        <label class="inline">
          {t('class-name')}<input
            autocomplete="off"
            placeholder={t('class-unnamed')}
            bind:value={newClass}
            onchange={followClass}
          />
        </label>
      {/if}
    </div>
    {#if members.value?.length}
      {const all = $derived(members.value)}
      <fieldset>
        <legend>
          {t('who-is-here')} <button class="link" onclick={() => tick(all)}>{t('everybody')}</button>
        </legend>
        <div class="present">
          {#each all as learner (learner.id)}
            <label class="inline">
              <input type="checkbox" bind:checked={() => isHere(learner), (here) => setHere(learner, here)} />
              <span class="grow">{learner.name}</span>
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
    <MoreOptions
      bind:options={chosen}
      decks={form.decks}
      {isLesson}
      oncomputer={() => lineup.change({ type: 'add-computer' })}
    />
  </section>

  <section class="panel stack">
    {#if isLesson}
      <LessonChoices bind:options={chosen} {lineup} listed={members.value ?? []} />
    {:else}
      <Seats {lineup} />
    {/if}
    <div class="stack setting-off">
      {#if forecast.value && lineup.entrants.length && !isLesson}
        <p class={['row', { note: !forecast.value.fitsLesson }]}>
          <Timer />
          <span class="grow">{t('forecast', { minutes: forecast.value.minutes, turns: forecast.value.turns })}</span>
          <button onclick={() => attempt(fitLesson)}>{t('fit-lesson')}</button>
        </p>
      {/if}
      {#if forecast.value?.emptyPiles.length}
        <div class="note stack">
          <p>{t('empty-piles', { piles: pileNames(forecast.value.emptyPiles) })}</p>
          <label class="inline">
            <input type="checkbox" bind:checked={chosen.fillPiles} />{t('fill-piles')}
          </label>
        </div>
      {/if}
      {#if forecast.value?.unreviewedPiles.length}
        <p class="note">{t('unreviewed-piles', { piles: pileNames(forecast.value.unreviewedPiles) })}</p>
      {/if}
      {#if chosen.revise}<p class="soft">{t('revise-on')}</p>{/if}
      <button class="primary big" onclick={once(start)}>{t('start-game')}</button>
    </div>
  </section>
</div>

<style>
  .present {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.35rem 0.8rem;
  }
  /* Stays in sight under a long list of riders. */
  .setting-off {
    position: sticky;
    bottom: 0;
    margin: -0.4rem 0;
    padding: 0.4rem 0;
    background: #fff;
  }
  section :global(button) {
    scroll-margin-bottom: 9rem;
  }
  legend .link {
    margin-left: 0.5rem;
  }
</style>
