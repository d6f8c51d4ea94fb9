<!-- What the class sees while there is nothing for it to see. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../api/client';
  import hero from '../assets/hero.svg';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/shell.svelte';

  onMount(() => void attempt(() => call('leave')));
</script>

<main class="projected">
  <h1>{t('app-title')}</h1>
  <img src={hero} alt="" />
</main>

<style>
  main {
    display: grid;
    grid-template-rows: 1fr auto;
    place-items: center;
    background: linear-gradient(#c9e6f2, #f4f1ea 75%);
  }
  h1 {
    color: var(--brand);
    font-size: 3.3rem;
    font-weight: 800;
  }
  img {
    width: 100%;
  }
</style>
