<!-- Adds a day without the app, or changes one that is in the attendance. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LearnerRef, RegisterChange, RegisterDay } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import Name from '../components/Name.svelte';
  import { date } from '../lib/format';
  import { t } from '../lib/i18n.svelte';
  import { submitted } from '../lib/keys';

  interface Props {
    /** With none, a day is added. */
    lesson: RegisterDay | null;
    today: string;
    members: LearnerRef[];
    /** Resolves to nothing if it failed. */
    onchange: (day: string, change: RegisterChange) => Promise<unknown>;
    onclose: () => void;
  }
  const { lesson, today, members, onchange, onclose }: Props = $props();
  let day = $state(untrack(() => lesson?.day ?? today));
  let title = $state(untrack(() => lesson?.title ?? ''));
  let present = $state(untrack(() => members.map((member) => member.id)));

  async function make(change: RegisterChange): Promise<void> {
    if (await onchange(day, change)) onclose();
  }
</script>

<Dialog wide={!lesson} title={lesson ? date(lesson.day) : t('day-add')} {onclose}>
  <form
    class="stack"
    onsubmit={submitted(() => make(lesson ? { type: 'name', title } : { type: 'add', title, present }))}
  >
    <div class="row">
      {#if !lesson}<label>
          {t('report-sign-date')}<input type="date" required max={today} bind:value={day} />
        </label>{/if}
      <label class="grow">
        {t('day-title')}<input data-first autocomplete="off" maxlength="60" bind:value={title} />
      </label>
    </div>
    {#if !lesson}
      <fieldset>
        <legend>{t('day-who')}</legend>
        <div class="members">
          {#each members as { id, name } (id)}
            <label class="inline"><input type="checkbox" value={id} bind:group={present} /><Name {name} /></label>
          {/each}
        </div>
      </fieldset>
    {/if}
    <div class="row end"><button class="primary">{t('save')}</button></div>
  </form>
  {#if lesson}
    <div class="row tight">
      <button class="danger" onclick={() => make({ type: 'remove' })}>{t('day-remove')}</button>
      <small class="grow">{t('day-remove-help')}</small>
    </div>
  {/if}
</Dialog>

<style>
  .members {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 0.35rem 0.8rem;
  }
</style>
