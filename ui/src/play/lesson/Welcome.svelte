<script lang="ts">
  import type { GameView } from '../../api/types';
  import Name from '../../components/Name.svelte';
  import Pawn, { pawnColour } from '../../components/Pawn.svelte';
  import { learnerName } from '../../lib/format';
  import { t } from '../../lib/i18n.svelte';
  import { riderName } from '../words';
  import LessonRules from './LessonRules.svelte';
  import Sheet from './Sheet.svelte';

  const { view }: { view: GameView } = $props();
</script>

<Sheet title={t('lesson-welcome')}>
  <ul class={['plain', { crowded: view.riders.length > 3 }]}>
    {#each view.riders as { members }, seat (seat)}
      <li style:--pawn={pawnColour(seat)}>
        <h3 class="row tight"><Pawn {seat} />{riderName(view, seat)}</h3>
        {#each members.filter((member) => !member.away) as { id, name } (id)}<Name name={learnerName(name)} />{/each}
      </li>
    {/each}
  </ul>
  <LessonRules hasPhones={view.room !== null} size="1.25rem" />
</Sheet>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.6rem;
    font-size: 1.25rem;
    line-height: 1.25;
  }
  li {
    flex: 0 1 20rem;
    min-width: 0;
    padding: 0.5rem 0.7rem;
    border-top: 0.4rem solid var(--pawn);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: var(--shadow);
  }
  h3 {
    margin-bottom: 0.3em;
    color: var(--pawn);
    font-size: 1.15em;
  }
  .crowded {
    font-size: 0.95rem;
  }
</style>
