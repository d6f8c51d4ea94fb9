<script lang="ts">
  import Upload from '~icons/upload';

  const { label, accept, onfile }: { label: string; accept?: string; onfile: (file: File) => unknown } = $props();
  let input = $state<HTMLInputElement>();

  function chosen(): void {
    const file = input?.files?.[0];
    if (file) onfile(file);
    // So that choosing the same file again, perhaps corrected, counts as a change.
    if (input) input.value = '';
  }
</script>

<button type="button" onclick={() => input?.click()}><Upload />{label}</button>
<input type="file" hidden {accept} aria-label={label} bind:this={input} onchange={chosen} />
