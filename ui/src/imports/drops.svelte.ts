/** A file that the back end has been sent. */
export interface Uploaded {
  id: string;
  name: string;
}

type Taker = (file: Uploaded) => unknown;

/** An open import dialog takes a dropped file itself, and a picture's field a dropped picture. */
export const takers: Record<'import' | 'picture', Taker | null> = { import: null, picture: null };

export function takeDrops(kind: keyof typeof takers, taker: Taker): void {
  $effect(() => {
    takers[kind] = taker;
    return () => (takers[kind] = null);
  });
}
