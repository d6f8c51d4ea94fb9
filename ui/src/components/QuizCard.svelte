<!-- A card as the projector shows it. It fills its parent, and its type shrinks only if a long card must. -->
<script lang="ts">
  import Check from '~icons/check';
  import X from '~icons/x';
  import type { Snippet } from 'svelte';
  import { pictureAddress } from '../api/client';
  import type { CardView, Solution } from '../api/types';
  import { locale, t } from '../lib/i18n.svelte';
  import { numberedChoices, once } from '../lib/keys';
  import { TOPIC_ICONS } from './TopicIcon.svelte';

  interface Props {
    card: CardView;
    /** The picture's address, for a card that is not stored yet. */
    picture?: string | null;
    /** Shown at the right of the heading. */
    label?: string;
    solution?: Solution | null;
    chosen?: number | null;
    /** The instructor let the chosen option count as right. */
    isAccepted?: boolean;
    spread?: number[] | null;
    onpick?: (choice: number) => unknown;
    footer?: Snippet;
  }
  const {
    card,
    picture = card.picture && pictureAddress(card.picture),
    label = '',
    solution = null,
    chosen = null,
    isAccepted = false,
    spread = null,
    onpick,
    footer,
  }: Props = $props();

  const face = $derived(card.face[locale.language]);
  const explanation = $derived(solution?.explanation[locale.language]);
  const Icon = $derived(TOPIC_ICONS[card.topic]);
  const answered = $derived(spread?.reduce((sum, count) => sum + count, 0) ?? 0);

  function fit(body: HTMLElement): () => void {
    void [face, solution];
    const shrink = (): void => {
      for (let scale = 1; scale > 0.4; scale -= 0.05) {
        body.style.setProperty('--fit', String(scale));
        if (body.scrollHeight <= body.clientHeight + 1) break;
      }
    };
    const watcher = new ResizeObserver(shrink);
    shrink();
    watcher.observe(body);
    void document.fonts.ready.then(shrink);
    return () => watcher.disconnect();
  }
</script>

<div class="holder changing">
  <article class={['card', card.topic, { dark: card.level === 'B', revealed: solution, illustrated: picture }]}>
    <div class="heading">
      <Icon />
      <span>{t(`topic-${card.topic}`)}</span>
      <span class="series">{t('series', { level: card.level })}</span>
      <span class="label">{label}</span>
    </div>
    <div class="body" {@attach fit}>
      <div class="asked">
        <h2 class="question">{face.question}</h2>
        {#if picture}<div class="picture"><img src={picture} alt={face.pictureAlt} /></div>{/if}
      </div>
      {#key face.question}
        <div class="options" {@attach numberedChoices}>
          {#each face.options as option, place (place)}
            {const isRight = $derived(solution?.right === place)}
            <button
              class={['option', { right: isRight, missed: !isRight && chosen === place }]}
              disabled={!onpick}
              onclick={once(() => onpick?.(place))}
            >
              <kbd>{place + 1}</kbd>
              <span class="grow">{option}</span>
              {#if spread}
                <span class="count">{spread[place]}</span>
                <span class="bar" style:width="{(100 * (spread[place] ?? 0)) / answered}%"></span>
              {/if}
              {#if isRight}
                <span class="mark"><Check />{t('right-answer')}</span>
              {:else if chosen === place && isAccepted}
                <span class="mark"><Check />{t('accepted')}</span>
              {:else if chosen === place}
                <span class="mark"><X />{t('chosen')}</span>
              {/if}
            </button>
          {/each}
        </div>
      {/key}
      {#if explanation}<p class="explanation">{explanation}</p>{/if}
    </div>
    {#if footer}<div class="footer row">{@render footer()}</div>{/if}
  </article>
</div>

<style>
  .holder {
    flex: 1;
    height: 100%;
    min-height: 0;
    container-type: size;
  }
  .card {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: 0.3rem solid #fff;
    border-radius: 1.4rem;
    background: var(--tint);
    font-size: min(3.4cqw, 4.7cqh);
    box-shadow: 0 0.4rem 1.6rem #0004;
  }
  .dark {
    background: var(--deep);
    color: #fff;
    --focus: #ffe066;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.45em 1.1em;
    background: var(--topic);
    color: var(--on-topic);
    font-size: 0.68em;
    font-weight: 700;
    white-space: nowrap;
  }
  .dark .heading {
    border-bottom: 0.2em solid var(--topic);
    background: color-mix(in srgb, var(--deep), #000 35%);
    color: #fff;
  }
  .series {
    padding: 0 0.6em;
    border: 2px solid;
    border-radius: 1em;
    font-size: 0.85em;
  }
  .label {
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.55em;
    min-height: 0;
    padding: 0.55em 0.75em;
    overflow: auto;
    font-size: calc(1em * var(--fit, 1));
  }
  .asked {
    display: flex;
    flex: 1 0 auto;
    gap: 0.7em;
  }
  .question {
    flex: 1;
    align-self: center;
    min-width: 0;
    font-size: 1.12em;
    font-weight: 650;
    line-height: 1.25;
    white-space: pre-line;
  }
  .illustrated .question {
    font-size: 0.95em;
  }
  .revealed .question {
    font-size: 0.88em;
  }
  .picture {
    position: relative;
    flex: 0 0 47%;
    min-height: 7.5em;
  }
  .revealed .picture {
    flex-basis: 30%;
    min-height: 4.6em;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .options {
    display: grid;
    flex: none;
    grid-auto-rows: 1fr;
    grid-template-columns: 1fr 1fr;
    gap: 0.42em;
  }
  .option {
    position: relative;
    justify-content: start;
    min-width: 0;
    min-height: 3.6em;
    padding: 0.35em 0.55em;
    border: 0.12em solid var(--edge);
    border-radius: 0.6em;
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 500;
    line-height: 1.18;
    text-align: left;
  }
  .option:focus {
    outline: 0.22em solid var(--focus);
    outline-offset: 0.06em;
  }
  .revealed .option {
    min-height: 3.1em;
    border-color: var(--line);
    color: var(--soft);
    font-size: 0.7em;
  }
  .revealed .option:is(.right, .missed) {
    --mark: var(--ink);
    border-color: var(--mark);
    color: var(--ink);
  }
  .revealed .option.right {
    --mark: var(--good);
    background: var(--good-tint);
    box-shadow: 0 0 0 0.12em var(--good);
    font-weight: 600;
  }
  .missed {
    border-style: dashed;
  }
  .mark {
    position: absolute;
    top: -0.95em;
    right: 0.7em;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.08em 0.6em;
    border: 1px solid #fff;
    border-radius: 1em;
    background: var(--mark);
    color: #fff;
    font-size: 0.68em;
    font-weight: 700;
  }
  .count {
    color: var(--ink);
    font-size: 1.2em;
    font-weight: 750;
  }
  .bar {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.3em;
    border-radius: 0.3em;
    background: var(--mark, var(--edge));
  }
  .explanation {
    flex: none;
    padding: 0.5em 0.8em;
    border-radius: 0.6em;
    background: #fff;
    color: var(--ink);
    font-size: 0.72em;
    line-height: 1.3;
    white-space: pre-line;
  }
  .footer {
    min-height: 2.9rem;
    padding: 0.25rem 0.8rem;
    background: #fff;
    color: var(--ink);
    font-size: 0.95rem;
    --focus: #1557d6;
  }
</style>
