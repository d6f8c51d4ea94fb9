/** The home screen comes alone, so that the start waits for nothing else. The game follows it. */
export function loadGame(): Promise<typeof import('../game-screens')> {
  return import('../game-screens');
}

/** These take memory that a game does not need, so they wait until one is opened. */
export function loadOtherScreens(): Promise<typeof import('../OtherScreens.svelte')> {
  return import('../OtherScreens.svelte');
}

export function afterPaint(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}
