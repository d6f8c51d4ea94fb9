/** Where each place of a board lies on its scenery, in the scenery's 1000 by 720 units. */
import shortLayout from '../../../decks/boards/short.layout.json';
import shortScenery from '../../../decks/boards/short.svg';
import standardLayout from '../../../decks/boards/standard.layout.json';
import standardScenery from '../../../decks/boards/standard.svg';
import type { Place } from '../api/types';

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  scenery: string;
  tile: number;
  start: number[];
  finish: number[];
  junction?: number[];
  busy: number[][];
  relaxed: number[][];
  busyLabel: number[];
  relaxedLabel: number[];
}

export function layoutOf(board: string): Layout {
  return board === 'short'
    ? { ...shortLayout, scenery: shortScenery }
    : { ...standardLayout, scenery: standardScenery };
}

function coordinates(layout: Layout, place: Place): number[] | undefined {
  const [name, tile] = place.split(':');
  if (name === 'busy' || name === 'relaxed') return layout[name][Number(tile) - 1];
  if (name === 'finish' || name === 'junction') return layout[name];
  return layout.start;
}

export function centre(layout: Layout, place: Place): Point {
  const [x = 0, y = 0] = coordinates(layout, place) ?? [];
  return { x, y };
}

/** How far the ring around the rider's place reaches past a plain tile. */
export function ringMargin(place: Place): number {
  if (place === 'start' || place === 'finish') return 28;
  return place === 'junction' ? 16 : 6;
}

/** The top left corner of a pawn. Several on one place stand in rows, which never leave the board. */
export function pawnCorner(at: Point, size: Point, place: number, sharing: number): Point {
  const columns = sharing > 4 ? Math.ceil(sharing / 2) : Math.min(sharing, sharing === 4 ? 2 : 3);
  const rows = Math.ceil(sharing / columns);
  const left = Math.min(Math.max(at.x - (columns * size.x) / 2, 2), 998 - columns * size.x);
  const top = Math.min(Math.max(at.y - 2 - size.y, 0), 716 - rows * size.y);
  return { x: left + (place % columns) * size.x, y: top + Math.floor(place / columns) * size.y };
}
