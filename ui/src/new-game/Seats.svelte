<script lang="ts">
  import Shuffle from '~icons/shuffle';
  import Pawn from '../components/Pawn.svelte';
  import { t } from '../lib/i18n.svelte';
  import { keepFocus } from '../lib/keys';
  import { teamName } from '../lib/teams';
  import type { LineupDraft } from './lineup.svelte';
  import NameChip from './NameChip.svelte';

  const FEWEST_TEAMS = 2;
  const { lineup }: { lineup: LineupDraft } = $props();
  const { seats, teamsOffered, mostTeams } = $derived(lineup.view);
  const { teams, computers } = $derived(lineup.view.lineup);

  function deal(teams: number | null): void {
    void lineup.change({ type: 'deal', teams });
  }
</script>

<h2>{t('riders')}</h2>
{#if !lineup.entrants.length}<p class="soft">{t('riders-none')}</p>{/if}
<ol class={['plain', { teams }]}>
  {#each seats as members, seat (seat)}
    <li class="row tight">
      <Pawn {seat} />
      <div class="row grow members">
        {#if members.length > 1}<strong>{teamName(seat)}</strong>{/if}
        {#each members as picked, place (place)}
          <NameChip name={picked.name} onremove={() => lineup.change({ type: 'remove', picked })} />
        {/each}
      </div>
    </li>
  {/each}
  {#each { length: computers }, computer (computer)}
    <li class="row tight">
      <Pawn seat={seats.length + computer} />
      <NameChip name={t('computer')} onremove={() => lineup.change({ type: 'remove-computer' })} />
    </li>
  {/each}
</ol>
<div class="row">
  {#if teamsOffered}
    <button onmousedown={keepFocus} onclick={() => deal(teamsOffered)}>
      <Shuffle />{t(teams ? 'deal-again' : 'deal-teams')}
    </button>
  {/if}
  {#if teams}
    <select aria-label={t('teams')} bind:value={() => teams, deal}>
      <option value={null}>{t('no-teams')}</option>
      {#each { length: mostTeams - FEWEST_TEAMS + 1 }, place (place)}
        {const count = $derived(FEWEST_TEAMS + place)}
        <option value={count}>{t('team-count', { count })}</option>
      {/each}
    </select>
  {/if}
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .teams {
    grid-template-columns: 1fr;
  }
  li {
    min-width: 0;
  }
  .members {
    gap: 0.25rem;
  }
  strong {
    min-width: 5.5rem;
  }
</style>
