<script lang="ts">
  import type { Tile } from '../api/types';
  import { TOPIC_ICONS } from '../components/TopicIcon.svelte';
  import { t } from '../lib/i18n.svelte';
  import { centre, type Layout } from './layouts';

  const { tiles, layout }: { tiles: Tile[]; layout: Layout } = $props();
  /** Tiles are drawn 44 units wide. */
  const scale = $derived(layout.tile / 44);

  function placed(place: string): string {
    const { x, y } = centre(layout, place);
    return `translate(${x} ${y}) scale(${scale})`;
  }
</script>

{#each [['busy', layout.busyLabel], ['relaxed', layout.relaxedLabel]] as const as [route, at] (route)}
  <g class="label {route}" transform="translate({at.join(' ')})">
    <rect x="-125" y="-15" width="250" height="30" rx="15" />
    <text y="5.5">{t(`route-${route}`)}</text>
  </g>
{/each}
<!-- An icon of its own for each tile would take megabytes. -->
<defs>
  {#each Object.entries(TOPIC_ICONS) as [topic, Icon] (topic)}
    <g id="tile-icon-{topic}" transform="scale(0.8)"><Icon /></g>
  {/each}
</defs>
{#each tiles as { place, topic } (place)}
  <g class="tile {topic}" transform="{placed(place)} scale({place === 'junction' ? 1.45 : 1})">
    <circle r="22" cy="2" fill="#0003" />
    <circle class="face" r="21" />
    <use href="#tile-icon-{topic}" x="-9.5" y={place === 'junction' ? -9.5 : -17} />
    <text y="15.5">{place.split(':')[1]}</text>
  </g>
{/each}
{#each tiles.filter((tile) => tile.letter) as { place, letter } (place)}
  <g class={letter} transform="{placed(place)} translate(18 -17)">
    {#if letter === 'hazard'}<path d="M0-13L13 9H-13Z" />{:else}<circle r="10" />{/if}
    <text y={letter === 'hazard' ? 7 : 4.6}>{letter === 'hazard' ? 'H' : 'S'}</text>
  </g>
{/each}
{#each ['start', 'finish'] as const as place (place)}
  <g class="end" transform="{placed(place)} scale({(scale + 1) / 2 / scale})">
    <circle r="43" />
    {#if place === 'finish'}
      <path d="M-20-26h10v10h-10zM0-26h10v10H0zM-10-16H0v10h-10zM10-16h10v10H10z" />
      <path d="M-20-26h40v20h-40z" fill="none" stroke="currentColor" />
    {:else}
      <path d="M-9-26L15-12L-9 2Z" />
    {/if}
    <text y={place === 'finish' ? 17 : 20} font-size={place === 'finish' ? 18 : 14}>{t(`place-${place}`)}</text>
  </g>
{/each}

<style>
  text {
    font-weight: 750;
    text-anchor: middle;
    fill: currentColor;
  }
  /* Only some browsers size a nested picture by its style, so this repeats its attributes. */
  defs :global(.lucide) {
    width: 24px;
    height: 24px;
    stroke-width: 2.5;
  }
  .label {
    color: #fff;
    fill: #48525f;
    font-size: 16px;
  }
  .relaxed {
    color: var(--ink);
    fill: #fdf6e0;
  }
  .tile {
    color: var(--on-topic);
    font-size: 15px;
  }
  .face {
    fill: var(--topic);
    stroke: #fff;
    stroke-width: 2.5;
  }
  .hazard,
  .shortcut {
    font-size: 13px;
  }
  .hazard path {
    fill: #ffd83d;
    stroke: var(--ink);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .shortcut {
    color: #fff;
  }
  .shortcut circle {
    fill: #1765c9;
    stroke: #fff;
    stroke-width: 1.8;
  }
  .end {
    fill: var(--ink);
  }
  .end circle {
    fill: #fff;
    stroke: var(--brand);
    stroke-width: 4;
  }
</style>
