<script lang="ts">
  import { call, pictureAddress } from '../api/client';
  import type { LearnerId } from '../api/types';
  import ClassSelect from '../components/ClassSelect.svelte';
  import NameField from '../components/NameField.svelte';
  import NextButton from '../components/NextButton.svelte';
  import Page from '../components/Page.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import { locale, t } from '../lib/i18n.svelte';
  import { loaded } from '../lib/loaded.svelte';
  import { attempt, goHome } from '../lib/shell.svelte';
  import RoundCard from './RoundCard.svelte';
  import { OpenHand } from './hand.svelte';

  const classes = loaded(() => call('classes'));
  let classId = $derived(classes.value?.current ?? null);
  const members = loaded(async () => (classId ? call('class_members', { class: classId }) : []));
  let hand = $state.raw<OpenHand>();
  let nameField = $state<NameField>();

  $effect(() => nameField?.focus());

  async function start(learner: LearnerId): Promise<void> {
    const round = await attempt(() => call('start_practice', { learner }));
    if (round) hand = new OpenHand(learner, round);
  }
</script>

<Page projected={Boolean(hand?.shown)} title={t('practice')}>
  {#if hand?.shown}
    {#key hand.shown.number}<RoundCard {hand} shown={hand.shown} />{/key}
  {:else if hand?.round.result}
    {const { learner, round } = $derived(hand)}
    {const { right, remember } = $derived(hand.round.result)}
    <section class="panel row">
      <p class="lead grow">{t('practice-result', { right, of: round.total })}</p>
      <button class="big" onclick={() => start(learner)}>{t('practice-again')}</button>
      <NextButton big label={t('done')} onnext={goHome} />
    </section>
    {#if remember.length}
      <section class="panel stack">
        <h2>{t('remember')}</h2>
        <ul class="plain ruled">
          {#each remember as { card, solution }, place (place)}
            {const face = $derived(card.face[locale.language])}
            <li class="row tight">
              <TopicIcon named topic={card.topic} />
              <div class="grow">
                <p>{face.question}</p>
                <p><strong>{face.options[solution.right]}</strong></p>
                <p class="soft">{solution.explanation[locale.language]}</p>
              </div>
              {#if card.picture}<img src={pictureAddress(card.picture)} alt={face.pictureAlt} />{/if}
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  {:else if classes.value?.classes.length}
    <section class="panel stack">
      <p>{t('practice-help')}</p>
      <NameField
        bind:this={nameField}
        knownOnly
        label={t('your-name')}
        {classId}
        onpick={({ who }) => 'known' in who && start(who.known)}
      />
      <ClassSelect classes={classes.value.classes} bind:value={classId} />
      <div class="row">
        {#each members.value ?? [] as learner (learner.id)}<button onclick={() => start(learner.id)}>
            {learner.name}
          </button>{/each}
      </div>
    </section>
  {:else if classes.value}
    <p class="panel">{t('no-learners')}</p>
  {/if}
</Page>

<style>
  img {
    width: 11rem;
  }
</style>
