<script lang="ts">
  import type { FollowedLesson, FollowUp } from '../api/types';
  import { date, tally } from '../lib/format';
  import { t } from '../lib/i18n.svelte';

  const UNFOLDED = 2;
  const { followUps }: { followUps: FollowUp[] } = $props();

  function lessonName({ stage, day }: FollowedLesson): string {
    if (!day) return t('follow-before');
    return stage === 'taught' ? t('follow-taught', { date: date(day) }) : date(day);
  }
</script>

{#snippet listed(some: FollowUp[])}
  <ul class="plain ruled">
    {#each some as { name, taughtOn, summary, hasGained, lessons }, place (place)}
      <li class="stack">
        <h3>
          {name}
          <small>{t('follow-taught-on', { date: date(taughtOn) })}</small>
          {#if hasGained}<span class="tag secure">{t('follow-gained')}</span>{/if}
        </h3>
        <p>{summary}</p>
        <ol class="plain row">
          {#each lessons as lesson, place (place)}
            <li class={lesson.stage}>
              <small>{lessonName(lesson)}</small>
              <strong>{tally(lesson.tally)}</strong>
              <span class="track">
                <span style:width="{(100 * lesson.tally.right) / lesson.tally.answers}%"></span>
              </span>
            </li>
          {/each}
        </ol>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="panel stack">
  <h2>{t('follow-title')} <small>{t('follow-help')}</small></h2>
  {@render listed(followUps.slice(0, UNFOLDED))}
  {#if followUps.length > UNFOLDED}
    <details>
      <summary>{t('follow-earlier')}</summary>
      {@render listed(followUps.slice(UNFOLDED))}
    </details>
  {/if}
</section>

<style>
  li.stack {
    gap: 0.3rem;
  }
  ol li {
    display: grid;
    gap: 0.1rem;
    min-width: 8rem;
    padding: 0.3rem 0.6rem 0.5rem;
    border: 1px solid transparent;
    border-radius: 0.5rem;
    background: var(--paper);
  }
  ol .taught {
    border: 1px dashed var(--edge);
    background: none;
  }
  .track {
    height: 0.4rem;
    border-radius: 0.2rem;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--edge);
  }
  .after .track span {
    background: var(--brand);
  }
</style>
