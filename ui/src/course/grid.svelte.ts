/** What the grids of marks and of attendance share: a cursor, and changes that keep their order. */
import type { Effect } from '../api/types';
import { t } from '../lib/i18n.svelte';
import { attempt, tellOfChange } from '../lib/shell.svelte';

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Only the cell under it is a tab stop. */
export class Cursor {
  row = $state(0);
  column = $state(0);

  /** What a cell's button needs. `onkey` says whether it has dealt with the key. */
  cell(row: number, column: number, onkey: (key: string) => boolean): Record<string, unknown> {
    return {
      'data-cell': `${row},${column}`,
      tabindex: row === this.row && column === this.column ? 0 : -1,
      onfocus: () => Object.assign(this, { row, column }),
      onkeydown: (event: KeyboardEvent) => {
        if (event.ctrlKey || event.altKey || event.metaKey) return;
        const arrow = ARROWS[event.key];
        if (arrow) this.move(...arrow);
        // A key that is held down would run through the whole class.
        if (arrow || (!event.repeat && onkey(event.key))) event.preventDefault();
      },
    };
  }

  move(down: number, right: number): void {
    document.querySelector<HTMLElement>(`[data-cell="${this.row + down},${this.column + right}"]`)?.focus();
  }
}

export function isDelete(key: string): boolean {
  return key === 'Delete' || key === 'Backspace';
}

type Change = () => Promise<Effect> | undefined;

/**
 * Each change waits for the one before it, and for the grid to have been read again. One that `shows` in
 * its box brings no message, which would cover the rows below.
 */
export function inOrder(readAgain: () => Promise<unknown>): (change: Change, shows: boolean) => Promise<unknown> {
  let queue: Promise<unknown> = Promise.resolve();
  return (change, shows) => {
    queue = queue.then(() =>
      attempt(async () => {
        const effect = await change();
        await readAgain();
        if (effect?.change && (!shows || effect.details.length)) {
          tellOfChange([t('done-change', { change: effect.text }), ...effect.details].join('\n'), effect.change);
        }
        return effect;
      }),
    );
    return queue;
  };
}
