<script lang="ts">
  import Clock from '~icons/clock';

  const TICK_MS = 5000;
  let now = $state(Date.now());

  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(ticking);
  });
</script>

<p class="row tight"><Clock /><time>{new Date(now).toLocaleTimeString('en-GB', { timeStyle: 'short' })}</time></p>

<style>
  p {
    justify-content: center;
    font-size: 1.3rem;
    font-weight: 700;
  }
</style>
