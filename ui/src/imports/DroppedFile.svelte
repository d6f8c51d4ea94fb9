<!-- A file dropped anywhere on the window goes where it belongs. It never interrupts a game. -->
<script lang="ts">
  import { call, upload } from '../api/client';
  import type { FileKind, Template } from '../api/types';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../lib/i18n.svelte';
  import { loadOtherScreens } from '../lib/later';
  import { attempt, readAgain, shell, tell } from '../lib/shell.svelte';
  import { onScreen, takers, type Uploaded } from './drops.svelte';

  const IMPORTS: Template[] = ['learners', 'cards', 'answers'];
  const TRANSFERS = ['merge', 'restore'] as const;
  const KIND_OF_SCREEN: Record<string, Template | null> = {
    people: 'learners',
    cards: 'cards',
    dashboard: 'answers',
    home: null,
    settings: null,
  };

  type Destination = Template | (typeof TRANSFERS)[number];
  /** While it has several destinations, the user is asked. */
  let dropped = $state.raw<{ file: Uploaded; to: readonly Destination[] }>();

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const usual = KIND_OF_SCREEN[shell.screen.name];
    if (takers.import || (usual !== undefined && !shell.dialogs.length)) void attempt(() => route(file, usual ?? null));
  }

  async function route(chosen: File, usual: Template | null): Promise<void> {
    // They bring the messages.
    await loadOtherScreens();
    const file = { id: await upload(chosen), name: chosen.name };
    const kinds = await call('recognise_upload', { upload: file.id });
    if (kinds.includes('backup')) {
      dropped = { file, to: TRANSFERS };
    } else if (kinds.includes('picture') || chosen.type.startsWith('image/')) {
      if (takers.picture) await takers.picture(file);
      else tell(t('dropped-picture'), true);
    } else if (takers.import) {
      takers.import(file);
    } else {
      dropped = { file, to: importsFor(kinds, usual) };
    }
  }

  /** The screen decides where the file itself does not. Any results can serve as a class list. */
  function importsFor(kinds: FileKind[], usual: Template | null): Template[] {
    const fitting = IMPORTS.filter((kind) => kinds.includes(kind));
    if (usual && (!fitting.length || fitting.includes(usual))) return [usual];
    if (usual === 'learners' && fitting.includes('answers')) return [usual, ...fitting];
    return fitting.length ? fitting : IMPORTS;
  }

  function close(): void {
    dropped = undefined;
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={onDrop} />

{#if dropped}
  {const { file, to } = $derived(dropped)}
  {const [kind] = $derived(to)}
  {#if to.length > 1}
    <Dialog title={t(kind === 'merge' ? 'dropped-backup' : 'dropped-question', { file: file.name })} onclose={close}>
      {#each to as one (one)}
        <button onclick={() => (dropped = { file, to: [one] })}>
          {t(one === 'merge' || one === 'restore' ? `dropped-${one}` : `import-${one}`)}
        </button>
      {/each}
    </Dialog>
  {:else if kind === 'merge' || kind === 'restore'}
    {#await loadOtherScreens() then { Transfer }}<Transfer
        {kind}
        source={{ upload: file.id }}
        onclose={close}
        ondone={readAgain}
      />{/await}
  {:else if kind}
    {#await loadOtherScreens() then { ImportDialog }}<ImportDialog
        {kind}
        name={kind === 'cards' ? '' : onScreen.className}
        dropped={file}
        onclose={close}
      />{/await}
  {/if}
{/if}
