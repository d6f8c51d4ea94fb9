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

/** The name of the class on screen, for learners whom a dropped file puts in none. */
export const onScreen: { className: string | undefined } = { className: undefined };

export function offerClass(name: () => string | undefined): void {
  $effect(() => {
    onScreen.className = name();
    return () => (onScreen.className = undefined);
  });
}
