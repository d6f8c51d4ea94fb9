<!-- A pit stop on the projector, up to its ride. -->
<script lang="ts">
  import Bike from '~icons/bike';
  import Pencil from '~icons/pencil';
  import Rabbit from '~icons/rabbit';
  import Scale from '~icons/scale';
  import Smartphone from '~icons/smartphone';
  import Turtle from '~icons/turtle';
  import type { Action, GameView, StopView } from '../../api/types';
  import QuizCard from '../../components/QuizCard.svelte';
  import { t } from '../../lib/i18n.svelte';
  import TimeLeft from '../TimeLeft.svelte';
  import Marking from './Marking.svelte';
  import RuleList, { type Rule } from './RuleList.svelte';
  import Sheet from './Sheet.svelte';
  import TeamProgress from './TeamProgress.svelte';

  const { view, stop, act }: { view: GameView; stop: StopView; act: (action: Action) => unknown } = $props();
  const title = $derived(t('stop-title', { number: stop.number }));
  const rules = $derived.by((): Rule[] => {
    const [busy, relaxed] = stop.worth;
    const worth: Rule = [Bike, t('stop-rule-worth', { busy, relaxed })];
    if (!view.room) return [[Pencil, t('stop-rule-paper', { cards: stop.cards })], worth];
    return [
      [Smartphone, t('stop-rule-phones', { cards: stop.cards })],
      worth,
      [Turtle, t('stop-rule-calm')],
      [Scale, t('stop-rule-unreached')],
      [Rabbit, t('stop-rule-rushed')],
    ];
  });
</script>

{#snippet clock()}
  {#if view.stopTimeLeft}<strong><TimeLeft countdown={view.stopTimeLeft} unit="clock" /></strong>{/if}
{/snippet}

{#if stop.stage === 'called'}
  <Sheet {title}><RuleList {rules} size="1.9rem" /></Sheet>
{:else if stop.stage === 'on-phones'}
  <Sheet {title} aside={clock}>
    <TeamProgress {view} {stop} />
    <p class="calm">{t('stop-rule-calm')}</p>
  </Sheet>
{:else if stop.stage === 'on-paper' && view.card}
  <QuizCard card={view.card} label={t('card-number', { number: view.cardNumber })}>
    {#snippet footer()}
      <b class="grow">{title} · {t('card-of', { number: stop.paperCards, of: stop.cards })}</b>
      {@render clock()}
    {/snippet}
  </QuizCard>
{:else if stop.stage === 'marking'}
  <Marking {view} {stop} {act} />
{/if}

<style>
  strong {
    font-size: 2.2em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  b {
    font-size: 1.3rem;
  }
  .calm {
    color: var(--soft);
    font-size: 1.5rem;
    text-align: center;
  }
</style>
