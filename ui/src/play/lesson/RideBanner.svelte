<!-- Calls a team out before it rides. -->
<script lang="ts">
  import type { GameView } from '../../api/types';
  import Pawn, { pawnColour } from '../../components/Pawn.svelte';
  import { riderName, rideWords } from '../words';

  const { view, seat }: { view: GameView; seat: number } = $props();
  const ride = $derived(view.timed?.stop?.teams[seat]?.ride);
</script>

{#if ride}
  <p class="row tight" style:--pawn={pawnColour(seat)} role="status">
    <Pawn {seat} />
    <span><strong>{riderName(view, seat)}</strong>{rideWords(ride)}</span>
  </p>
{/if}

<style>
  p {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 0.5rem 1.6rem;
    border: 0.3rem solid var(--pawn);
    border-radius: 1.2rem;
    background: #fff;
    font-size: 1.9rem;
    font-weight: 650;
    line-height: 1.15;
    white-space: nowrap;
    box-shadow: 0 0.4rem 1.6rem #0005;
    translate: -50% -50%;
    animation: call 1.7s forwards;
  }
  strong {
    display: block;
    color: var(--pawn);
    font-size: 2.6rem;
    font-weight: 800;
  }
  @keyframes call {
    from {
      scale: 0.3;
    }
    12%,
    85% {
      opacity: 1;
      scale: 1;
    }
    to {
      opacity: 0;
    }
  }
</style>
