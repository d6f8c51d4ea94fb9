<script lang="ts">
  import ArrowLeft from '~icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { focusNow } from '../lib/keys';
  import { goHome, shell } from '../lib/shell.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  interface Props {
    title: string;
    /** Fills the screen, and grows with it. */
    projected?: boolean;
    onback?: () => void;
    tools?: Snippet;
    children: Snippet;
  }
  const { title, projected = false, onback = goHome, tools, children }: Props = $props();
</script>

<div class={['page', { projected }]}>
  <header class="row">
    <button class="quiet for-instructor" onclick={() => onback()}><ArrowLeft />{t('back')}</button>
    <h1 class="grow" tabindex="-1" {@attach focusNow}>{title}</h1>
    {#if shell.role !== 'class'}{@render tools?.()}<LanguageSwitch />{/if}
  </header>
  <main class="stack">{@render children()}</main>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    max-width: 80rem;
    margin: auto;
    padding: 0 1.5rem 1.5rem;
  }
  header {
    padding: 0.8rem 0;
  }
  h1 {
    color: var(--brand);
  }
  main {
    flex: 1;
    gap: 1rem;
    min-height: 0;
  }
  .projected {
    padding-bottom: 0.8rem;
  }
  .projected header {
    padding: 0.4rem 0;
  }
</style>
