<script lang="ts">
  import type { ClassRef } from '../api/types';
  import { className } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  interface Props {
    classes: ClassRef[];
    archived?: ClassRef[];
    value: string | null;
  }
  let { classes, archived = [], value = $bindable() }: Props = $props();
</script>

<label class="inline">
  {t('class')}
  <select bind:value>
    {#each classes as one (one.id)}<option value={one.id}>{className(one)}</option>{/each}
    {#if archived.length}
      <optgroup label={t('classes-archived')}>
        {#each archived as one (one.id)}<option value={one.id}>{className(one)}</option>{/each}
      </optgroup>
    {/if}
  </select>
</label>

<style>
  select {
    max-width: 18rem;
  }
</style>
