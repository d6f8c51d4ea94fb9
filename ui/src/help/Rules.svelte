<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import TopicIcon from '../components/TopicIcon.svelte';
  import { TOPICS } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  const RULES = ['start', 'move', 'card', 'hazard', 'shortcut', 'finish', 'junction', 'keys'] as const;
  const { onclose, children }: { onclose: () => void; children?: Snippet } = $props();
</script>

<Dialog wide title={t('rules')} {onclose}>
  <p class="row">
    {#each TOPICS as topic (topic)}<span><TopicIcon {topic} /> {t(`topic-${topic}`)}</span>{/each}
  </p>
  {@render children?.()}
  <div class="columns">
    {#each RULES as rule (rule)}
      <div>
        <h3>{t(`rule-${rule}-title`)}</h3>
        <p>{t(`rule-${rule}`)}</p>
      </div>
    {/each}
  </div>
  <p><small>{t('cards-disclaimer')} {t('credit-rules')}</small></p>
</Dialog>

<style>
  .row {
    gap: 1.4rem;
  }
  .columns {
    gap: 0.6rem 1.6rem;
  }
  h3 {
    color: var(--brand);
  }
</style>
