<!-- After a teaching round's last card. It is still on the projector, so it shows no results. -->
<script lang="ts">
  import Keyboard from '~icons/keyboard';
  import type { TeachingView } from '../api/types';
  import NextButton from '../components/NextButton.svelte';
  import { filterOf } from '../lib/filter';
  import { t } from '../lib/i18n.svelte';
  import { go, goHome, type Screen } from '../lib/shell.svelte';

  const { view }: { view: TeachingView } = $props();
  const dashboard: Screen = $derived({
    name: 'dashboard',
    filter: filterOf(view.class),
  });
</script>

<section class="panel stack">
  <h2>{t('teach-done')}</h2>
  <p class="for-instructor">{t('teach-done-help')}</p>
  <div class="row for-instructor">
    <NextButton big label={t('home')} onnext={goHome} />
    {#if view.cardNumber}
      <button class="big" onclick={() => go({ name: 'keying', paper: { sheets: view.id }, back: dashboard })}>
        <Keyboard />{t('key-in-slips')}
      </button>
    {/if}
    <button class="big" title={t('lesson-end-names')} onclick={() => go(dashboard)}>{t('dashboard')}</button>
  </div>
</section>

<style>
  section {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 1.5rem;
    background: linear-gradient(#dcf0f7, #fff);
  }
  h2 {
    color: var(--brand);
    font-size: 2.6rem;
  }
</style>
