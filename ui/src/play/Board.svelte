<script lang="ts">
  import { untrack } from 'svelte';
  import Pawn, { pawnColour } from '../components/Pawn.svelte';
  import { t } from '../lib/i18n.svelte';
  import { centre, layoutOf, pawnCorner, ringMargin } from './layouts';
  import RideBanner from './lesson/RideBanner.svelte';
  import type { Stage } from './stage.svelte';
  import Tiles from './Tiles.svelte';
  import { placeWords, riderName } from './words';

  const { stage }: { stage: Stage } = $props();
  // A game keeps its board.
  const layout = untrack(() => layoutOf(stage.view.board));

  const turn = $derived(stage.view.turn);
  const riding = $derived(stage.ridden.at(-1));
  const isInTurn = $derived(!['opening', 'pit-stop', 'podium'].includes(stage.view.phase.name));
  const ringed = $derived(isInTurn ? turn.seat : riding);
  const pawns = $derived(
    stage.places.map((place, seat) => {
      const sharing = stage.places.flatMap((other, at) => (other === place ? [at] : []));
      const width = layout.tile * (sharing.length > 1 ? 1.12 : 1.5);
      const size = { x: width, y: width * 0.83 };
      return { seat, size, ...pawnCorner(centre(layout, place), size, sharing.indexOf(seat), sharing.length) };
    }),
  );
  const summary = $derived(
    stage.view.riders.map((rider, seat) => `${riderName(stage.view, seat)}: ${placeWords(rider.place)}`),
  );
</script>

<div class="board">
  <img src={layout.scenery} alt="" />
  <svg viewBox="0 0 1000 720" role="img" aria-label="{t('board')}. {summary.join('. ')}">
    <Tiles tiles={stage.tiles} {layout} />
  </svg>
  <svg class={['pawns changing', { moving: stage.isActing }]} viewBox="0 0 1000 720" aria-hidden="true">
    {#if ringed !== undefined}
      {const place = $derived(stage.places[ringed] ?? 'start')}
      {const { x, y } = $derived(centre(layout, place))}
      <circle class="ring" cx={x} cy={y} r={layout.tile / 2 + ringMargin(place)} stroke={pawnColour(ringed)} />
    {/if}
    {#each stage.isActing ? [] : turn.routeEnds as place, choice (choice)}
      {const { x, y } = $derived(centre(layout, place))}
      <g class="target" transform="translate({x} {y + (place === turn.routeEnds[0] && choice ? 30 : 0)})">
        <circle r={layout.tile / 2 + 7} />
        <rect x="-42" y="-42" width="28" height="28" rx="7" />
        <text x="-28" y="-21">{choice + 1}</text>
      </g>
    {/each}
    {#each pawns as { seat, x, y, size } (seat)}
      <g class="pawn" style:transform="translate({x}px, {y}px)">
        <g class={seat === turn.seat ? stage.moment : undefined}>
          <ellipse
            cx={size.x * 0.53}
            cy={size.y * 0.56}
            rx={size.x * 0.51}
            ry={size.y * 0.56}
            stroke={pawnColour(seat)}
          /><Pawn {seat} width={String(size.x * 0.92)} height={String(size.y * 0.92)} />
        </g>
      </g>
    {/each}
  </svg>
  {#if stage.moment}<p class="moment {stage.moment}">{t(`moment-${stage.moment}`)}</p>{/if}
  {#if riding !== undefined}
    {#key riding}<RideBanner view={stage.view} seat={riding} />{/key}
  {/if}
</div>

<style>
  .board {
    height: 100%;
    background: linear-gradient(#f1e7d6 50%, #cfe3b0 50%);
  }
  img,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  /* A layer of its own, so that a moving pawn does not repaint the tiles. At rest it would only cost memory. */
  .moving {
    will-change: transform;
  }
  .ring {
    fill: none;
    stroke-width: 6;
  }
  .target circle {
    fill: none;
    stroke: var(--focus);
    stroke-width: 6;
    stroke-dasharray: 9 5;
  }
  .target text {
    fill: #fff;
    font-size: 20px;
    font-weight: 750;
    text-anchor: middle;
  }
  ellipse {
    fill: #fff;
    stroke-width: 3.5;
  }
  .pawn {
    transition: transform 0.21s ease-in-out;
  }
  g.hazard {
    animation: wobble 0.2s 4;
  }
  g:is(.shortcut, .backing, .finish) {
    animation: wheelie 0.8s;
  }
  .moment {
    position: absolute;
    top: 43%;
    left: 50%;
    padding: 0.5rem 2rem;
    border: 0.3rem solid var(--ink);
    border-radius: 1.2rem;
    background: #ffd83d;
    font-size: 2.6rem;
    font-weight: 800;
    white-space: nowrap;
    transform: translateX(-50%) rotate(-3deg);
    animation: pop 1.1s forwards;
  }
  .moment.shortcut {
    border-color: #fff;
    background: #1765c9;
    color: #fff;
  }
  .moment:is(.backing, .finish) {
    border-color: #fff;
    background: var(--good);
    color: #fff;
  }
  .moment.finish {
    animation-duration: 1.9s;
  }
  @keyframes wobble {
    25% {
      transform: rotate(9deg);
    }
    75% {
      transform: rotate(-9deg);
    }
  }
  @keyframes wheelie {
    50% {
      transform: rotate(-22deg);
    }
  }
  @keyframes pop {
    from {
      transform: translateX(-50%) scale(0.3);
    }
    15%,
    80% {
      opacity: 1;
      transform: translateX(-50%) rotate(-3deg);
    }
    to {
      opacity: 0;
    }
  }
</style>
