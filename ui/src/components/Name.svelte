<!-- Text that holds a name. It shrinks as far as it must for no word to be cut off or broken. -->
<script lang="ts">
  /** Shorter words fit everywhere, which spares long lists the measuring. */
  const MAY_NOT_FIT = /\S{10}|.{24}/;
  const SMALLEST_PIXELS = 9;
  const STEP_PIXELS = 0.5;
  const { name, mostHeight }: { name: string; mostHeight?: string } = $props();

  function overflows(box: HTMLElement): boolean {
    const isTooHigh = mostHeight !== undefined && box.scrollHeight > box.clientHeight + 2;
    return isTooHigh || box.scrollWidth > box.clientWidth;
  }

  function fit(box: HTMLElement): (() => void) | undefined {
    if (!MAY_NOT_FIT.test(name)) return;
    const reset = (): void => {
      if (box.style.fontSize) Object.assign(box.style, { fontSize: '', overflowWrap: '' });
    };
    const shrink = (): void => {
      reset();
      let size = parseFloat(getComputedStyle(box).fontSize);
      while (overflows(box) && size > SMALLEST_PIXELS) {
        size -= STEP_PIXELS;
        box.style.fontSize = `${size}px`;
      }
      // No name is this long, but something that was typed by mistake may be.
      if (overflows(box)) box.style.overflowWrap = 'anywhere';
    };
    shrink();
    void document.fonts.ready.then(shrink);
    addEventListener('resize', shrink);
    return () => {
      removeEventListener('resize', shrink);
      reset();
    };
  }
</script>

<span style:max-height={mostHeight} class={{ bounded: mostHeight }} {@attach fit}>{name}</span>

<style>
  span {
    display: block;
    min-width: 0;
    max-width: 100%;
    overflow-wrap: normal;
  }
  /* The padding holds an accent that hangs to the left of a capital. */
  .bounded {
    margin-left: -0.25em;
    padding-left: 0.25em;
    overflow: hidden;
  }
</style>
