<!-- Draws one of the back end's countdowns. What happens at its end is decided there. -->
<script lang="ts">
  import Timer from '~icons/timer';
  import type { Countdown } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { secondsLeft } from './countdown';

  const TICK_MS = { minutes: 1000, seconds: 200, clock: 200 };

  interface Props {
    countdown: Countdown;
    unit: keyof typeof TICK_MS;
    /** A card's countdown includes the ride up to it, which is not shown. */
    mostSeconds?: number;
  }
  const { countdown, unit, mostSeconds = Infinity }: Props = $props();
  let now = $state(Date.now());
  const seconds = $derived(Math.min(secondsLeft(countdown, now), mostSeconds));

  function words(): string {
    if (unit === 'clock') return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return t(`${unit}-left`, { count: unit === 'minutes' ? Math.ceil(seconds / 60) : seconds });
  }

  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), TICK_MS[unit]);
    return () => clearInterval(ticking);
  });
</script>

<span class="row tight" role="timer">
  <Timer />{words()}
</span>
