<!-- Pausing, ending, and who is playing. -->
<script lang="ts">
  import ClipboardCheck from '~icons/clipboard-check';
  import Pause from '~icons/pause';
  import Printer from '~icons/printer';
  import { call, lockForClass, save } from '../api/client';
  import type { Action, LearnerId, Picked } from '../api/types';
  import Confirm from '../components/Confirm.svelte';
  import Dialog from '../components/Dialog.svelte';
  import NameField from '../components/NameField.svelte';
  import Pawn from '../components/Pawn.svelte';
  import { learnerName } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { attempt, goHome, tell } from '../lib/shell.svelte';
  import { teamName } from '../lib/teams';
  import PresenterButton from '../presenter/PresenterButton.svelte';
  import { slipsFor } from './slips';
  import type { Stage } from './stage.svelte';
  import { riderName } from './words';

  const { stage, act, onclose }: { stage: Stage; act: (action: Action) => unknown; onclose: () => void } = $props();
  const view = $derived(stage.view);
  const teams = $derived(
    view.riders.map(({ members }, seat) => ({ members, seat })).filter((team) => team.members.length > 0),
  );
  const playing = $derived<Picked[]>(
    teams
      .flatMap((team) => team.members)
      .filter((member) => !member.away)
      .map(({ id, name }) => ({ who: { known: id }, name })),
  );
  // In two steps, so that news from a phone does not undo the instructor's choice.
  const usualSeat = $derived(view.latecomerSeat);
  let seat = $derived(usualSeat);
  let isEnding = $state(false);

  function choose(action: Action): void {
    act(action);
    onclose();
  }

  async function pause(): Promise<void> {
    await attempt(() => call('pause', { game: view.id }));
    goHome();
  }

  async function join({ who, name }: Picked): Promise<void> {
    const before = playing.map((one) => one.who);
    const isPlaying = (id: LearnerId): boolean => before.some((one) => 'known' in one && one.known === id);
    const next = await call('add_latecomer', { game: view.id, who, seat });
    const newcomer = next.riders.findIndex(({ members }) => members.some(({ id, away }) => !away && !isPlaying(id)));
    const hasTeam = (next.riders[newcomer]?.members.length ?? 0) > 1;
    stage.present(next);
    tell(t(hasTeam ? 'latecomer-in-team' : 'latecomer-joined', { name, team: teamName(newcomer), pawn: newcomer + 1 }));
  }

  function setPresent(event: Event, learner: LearnerId, isAway: boolean): void {
    // The box follows the game, which may refuse.
    event.preventDefault();
    act(isAway ? { type: 'join', learner, seat: null } : { type: 'leave', learner });
  }
</script>

<Dialog wide title={t('game-menu')} {onclose}>
  <div class="row">
    <button class="primary" onclick={pause}><Pause />{t(view.podium ? 'home' : 'pause')}</button>
    {#each view.controls as action (action.type)}
      {#if action.type === 'call-time'}
        <button onclick={() => choose(action)}>{t('call-time')}</button>
      {:else if action.type === 'switch-phones'}
        <button onclick={() => choose(action)}>{t(action.on ? 'phones-on' : 'phones-off')}</button>
      {:else if action.type === 'stop'}
        <button onclick={() => (isEnding = true)}>{t('end-game')}</button>
      {/if}
    {/each}
    <button onclick={() => save(slipsFor(view)).then(lockForClass)}>
      <Printer />{t('print-slips')}
    </button>
    {#if view.room}
      <button onclick={() => attempt(() => call('move_to_test', { lesson: view.lesson }))}>
        <ClipboardCheck />{t('test-now')}
      </button>
    {/if}
    <PresenterButton />
  </div>
  {#if !view.podium}
    <div class="columns top">
      <fieldset class="stack">
        <legend>{t('who-is-here')}</legend>
        {#each teams as team (team.seat)}
          <div class="row tight">
            <Pawn seat={team.seat} />
            <div class="row grow">
              {#each team.members as member (member.id)}
                <label class="inline">
                  <input
                    type="checkbox"
                    checked={!member.away}
                    onclick={(event) => setPresent(event, member.id, member.away)}
                  />
                  {learnerName(member.name)}
                </label>
              {/each}
            </div>
          </div>
        {/each}
      </fieldset>
      <div class="stack">
        <NameField
          action={t('latecomer-add')}
          label={t('latecomer')}
          classId={view.class}
          taken={playing}
          onpick={join}
        />
        <label class="inline">
          {t('latecomer-seat')}
          <select bind:value={seat}>
            {#if !view.timed}<option value={null}>{t('own-pawn')}</option>{/if}
            {#each teams as team (team.seat)}<option value={team.seat}>{riderName(view, team.seat)}</option>{/each}
          </select>
        </label>
      </div>
    </div>
  {/if}
</Dialog>

{#if isEnding}
  <Confirm
    title={t('end-game')}
    action={t('end-game')}
    onconfirm={() => choose({ type: 'stop' })}
    onclose={() => (isEnding = false)}
  >
    <p>{t('end-game-warning')}</p>
  </Confirm>
{/if}
