<script lang="ts" module>
  import Cross from '~icons/cross';
  import TrafficCone from '~icons/traffic-cone';
  import Wrench from '~icons/wrench';

  export const TOPIC_ICONS = { behaviour: TrafficCone, maintenance: Wrench, 'first-aid': Cross };
</script>

<script lang="ts">
  import type { Topic } from '../api/types';
  import { t } from '../lib/i18n.svelte';

  /** `named` is for where the topic's name is not written beside it. */
  const { topic, named = false }: { topic: Topic; named?: boolean } = $props();
  const Icon = $derived(TOPIC_ICONS[topic]);
</script>

<span class={topic} title={named ? t(`topic-${topic}`) : undefined}>
  <Icon />
  {#if named}<span class="unseen">{t(`topic-${topic}`)}</span>{/if}
</span>

<style>
  span:not(.unseen) {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--topic);
    color: var(--on-topic);
    font-size: 0.8em;
    vertical-align: middle;
  }
</style>
