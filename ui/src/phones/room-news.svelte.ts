import { untrack } from 'svelte';
import type { RoomView } from '../api/types';
import { shell, tell } from '../lib/shell.svelte';
import { wrongNameWords } from './words';

/** For screens on which the list of phones is out of sight. */
export function tellOfRoomNews(room: () => RoomView | null | undefined): void {
  const latest = $derived(room()?.wrongNames.map(wrongNameWords).at(-1));
  $effect(() => {
    if (latest && untrack(() => shell.overlay) !== 'phones') tell(latest);
  });

  // Once for each new address, however many phones have yet to follow.
  const newAddress = $derived(room()?.leftBehind ? room()?.reach?.address : undefined);
  $effect(() => {
    if (newAddress && untrack(() => shell.role) !== 'class') shell.overlay = 'phones';
  });
}
