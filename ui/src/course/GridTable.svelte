<!-- Learners down the side, and a box to press in each column. It scrolls under its headings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { columns, children }: { columns: number; children: Snippet } = $props();
</script>

<div><table style:--columns={columns}>{@render children()}</table></div>

<style>
  div {
    max-height: max(18rem, 100vh - 19rem);
    overflow: auto;
    scroll-padding: 5rem 0 0 12rem;
  }
  table {
    width: min(100%, 12rem + var(--columns) * 8rem);
    min-width: calc(12rem + var(--columns) * 5rem);
    table-layout: fixed;
  }
  table :global(:is(th, td)) {
    padding: 0.1rem 0.15rem;
  }
  table :global(td) {
    padding: 0;
    border: 2px solid #fff;
    background-clip: padding-box;
    text-align: center;
  }
  table :global(td:not(.weak, .unsure, .secure)) {
    background-color: var(--paper);
  }
  table :global(td button) {
    gap: 0.15em;
    width: 100%;
    min-height: 2rem;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-offset: -3px;
    background: none;
    vertical-align: middle;
  }
  table :global(thead th) {
    position: sticky;
    z-index: 2;
    top: 0;
    background: #fff;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    vertical-align: bottom;
  }
  table :global(tr > :first-child) {
    position: sticky;
    z-index: 1;
    left: 0;
    width: 12rem;
    background: #fff;
    line-height: 1.1;
    text-align: left;
  }
  table :global(thead tr > :first-child) {
    z-index: 3;
  }
</style>
