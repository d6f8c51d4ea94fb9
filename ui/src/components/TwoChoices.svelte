<!-- Two tiles, of which one is chosen. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    legend: string;
    titles: [string, string];
    help: [string, string];
    icons?: [Component, Component];
    /** Null until one is chosen. */
    isFirst: boolean | null;
  }
  let { legend, titles, help, icons, isFirst = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="tiles">
    {#each [true, false] as value, place (place)}
      {const Icon = $derived(icons?.[place])}
      <label class={{ chosen: isFirst === value }}>
        <span class="row tight">
          <input type="radio" {name} {value} bind:group={isFirst} />
          <strong class="grow">{titles[place]}</strong>{#if Icon}<Icon />{/if}
        </span>
        <small>{help[place]}</small>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .tiles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  .tiles label {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    padding: 0.6rem 0.8rem;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .tiles .chosen {
    border-color: var(--brand);
    background: var(--brand-tint);
  }
</style>
