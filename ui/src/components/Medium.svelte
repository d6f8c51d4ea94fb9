<!-- Phones or paper. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { t } from '../lib/i18n.svelte';

  const MEDIA = [
    { isPhones: true, name: 'lesson-on-phones', Icon: Smartphone },
    { isPhones: false, name: 'lesson-on-paper', Icon: Pencil },
  ] as const;
  /** `help` says what each means, phones first. */
  let { phones = $bindable(), help }: { phones: boolean; help: [string, string] } = $props();
</script>

<fieldset>
  <legend>{t('lesson-medium')}</legend>
  <div class="media">
    {#each MEDIA as { isPhones, name, Icon }, place (name)}
      <label class={{ chosen: phones === isPhones }}>
        <span class="row tight">
          <input type="radio" name="medium" value={isPhones} bind:group={phones} />
          <strong class="grow">{t(name)}</strong><Icon />
        </span>
        <small>{help[place]}</small>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .media {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  .media label {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    padding: 0.6rem 0.8rem;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .media .chosen {
    border-color: var(--brand);
    background: var(--brand-tint);
  }
</style>
