<!-- A card's words, a language a column. Options are added and removed in both at once. -->
<script lang="ts">
  import Plus from '~icons/plus';
  import X from '~icons/x';
  import type { Card } from '../api/types';
  import { t } from '../lib/i18n.svelte';
  import { blankText, LANGUAGES, removeOption, texts } from './draft';

  const FEWEST = 2;
  const MOST = 6;
  let { card = $bindable(), hasPicture }: { card: Card; hasPicture: boolean } = $props();
  const count = $derived(texts(card)[0]?.options.length ?? 0);
</script>

<div class="columns">
  {#each LANGUAGES as language (language)}
    {const text = $derived(card[language])}
    <section class="panel stack" aria-label={t(`language-${language}`)}>
      <div class="row">
        <h2 class="grow">{t(`language-${language}`)}</h2>
        {#if text && texts(card).length > 1}<button class="quiet" onclick={() => (card[language] = null)}>
            {t('language-remove')}
          </button>{/if}
      </div>
      {#if text}
        <label>{t('question')}<textarea rows="3" lang={language} bind:value={text.question}></textarea></label>
        <fieldset class="stack">
          <legend>{t('options')}</legend>
          {#each { length: count }, id (id)}
            <div class="row tight">
              <input
                type="radio"
                name="key-{language}"
                aria-label={t('option-is-right', { number: id + 1 })}
                checked={card.key === id}
                onchange={() => (card.key = id)}
              />
              <input
                class="grow"
                lang={language}
                autocomplete="off"
                aria-label={t('option', { number: id + 1 })}
                bind:value={text.options[id]}
              />
              <button
                class="quiet icon"
                aria-label={t('option-remove', { number: id + 1 })}
                disabled={count <= FEWEST || card.key === id}
                onclick={() => removeOption(card, id)}
              >
                <X />
              </button>
            </div>
          {/each}
          {#if count < MOST}
            <button class="quiet" onclick={() => texts(card).forEach((one) => one.options.push(''))}>
              <Plus />{t('option-add')}
            </button>
          {/if}
        </fieldset>
        <label>{t('explanation')}<textarea rows="4" lang={language} bind:value={text.explanation}></textarea></label>
        <label>{t('source')}<input lang={language} autocomplete="off" bind:value={text.source} /></label>
        {#if hasPicture}<label>
            {t('picture-alt')}<textarea rows="2" lang={language} bind:value={text.pictureAlt}></textarea>
          </label>{/if}
      {:else}
        <p class="soft">{t('language-missing')}</p>
        <button onclick={() => (card[language] = blankText(count))}><Plus />{t('language-add')}</button>
      {/if}
    </section>
  {/each}
</div>

<style>
  fieldset {
    gap: 0.35rem;
  }
</style>
