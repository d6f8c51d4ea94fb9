<script lang="ts" module>
  import type { Component } from 'svelte';

  export type Rule = [icon: Component, sentence: string];
</script>

<script lang="ts">
  const { rules, size }: { rules: Rule[]; size: string } = $props();
</script>

<ul class="plain" style:font-size={size}>
  {#each rules as [Icon, sentence] (sentence)}
    <li><span aria-hidden="true"><Icon /></span>{sentence}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.6em;
    line-height: 1.2;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: #ffd83d;
  }
</style>
