/** All that the home screen does not show at once. */
export function loadScreens(): Promise<typeof import('../Screens.svelte')> {
  return import('../Screens.svelte');
}

export function afterPaint(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}
