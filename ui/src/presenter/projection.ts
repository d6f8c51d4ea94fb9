import type { Projected } from '../api/types';
import type { Screen } from '../lib/shell.svelte';

/** The class goes on seeing `before` while the instructor is on a page of their own. */
export function projected(screen: Screen, before: Projected | null): Projected | null {
  switch (screen.name) {
    case 'play':
    case 'debrief':
      return { name: screen.name, game: screen.game };
    case 'teach':
    case 'test':
      return screen;
    case 'home':
      return null;
    default:
      return before;
  }
}
