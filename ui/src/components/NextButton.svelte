<!-- The one obvious next thing. Enter does it, and so does a remote. -->
<script lang="ts">
  import CornerDownLeft from '~icons/corner-down-left';
  import { direction, isForScreen, isGoOn, once } from '../lib/keys';

  const { label, big = false, onnext }: { label: string; big?: boolean; onnext: () => unknown } = $props();

  function onKey(event: KeyboardEvent): void {
    if (!isForScreen(event) || !(isGoOn(event) || direction(event) > 0)) return;
    event.preventDefault();
    onnext();
  }
</script>

<svelte:window onkeydown={onKey} />

<button class={['primary next for-instructor', { big }]} onclick={once(onnext)}>
  {label}<CornerDownLeft />
</button>

<style>
  button :global(.lucide) {
    width: 0.9em;
    height: 0.9em;
  }
</style>
