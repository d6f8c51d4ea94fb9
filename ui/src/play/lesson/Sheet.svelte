<!-- What a lesson lays over the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, aside, children }: { title: string; aside?: Snippet; children: Snippet } = $props();
</script>

<section class="stack">
  <header class="row">
    <h2 class="grow">{title}</h2>
    {@render aside?.()}
  </header>
  <div class="stack body">{@render children()}</div>
</section>

<style>
  section {
    gap: 0;
    height: 100%;
    overflow: hidden;
    border: 0.3rem solid #fff;
    border-radius: 1.4rem;
    background: linear-gradient(#dcf0f7, #fff);
    box-shadow: 0 0.4rem 1.6rem #0004;
  }
  header {
    padding: 0.5rem 1.4rem 1.3rem;
    background:
      repeating-conic-gradient(#fff 0 25%, var(--ink) 0 50%) bottom / 0.9rem 0.9rem repeat-x,
      var(--brand);
    color: #fff;
  }
  h2 {
    font-size: 2.2rem;
    font-weight: 800;
  }
  .body {
    flex: 1;
    justify-content: space-evenly;
    min-height: 0;
    padding: 0.7rem 1.4rem;
    overflow: auto;
  }
</style>
