/**
 * The scenery is drawn from symbols, of which a web view keeps a copy for each use: 2,000 elements and 6 MB for a
 * board. The build turns it into one path for each run of shapes that look alike.
 */
import { svgPathBbox } from 'svg-path-bbox';
import svgpath from 'svgpath';
import { type INode, parseSync } from 'svgson';
import type { Plugin } from 'vite';

type Attributes = Record<string, string>;
type Box = [left: number, top: number, right: number, bottom: number];

interface Shape {
  /** Its attributes, as text. */
  look: string;
  outline: string;
  box: Box;
}

const INHERITED = ['color', 'fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
const OWN = ['id', 'href', 'transform', 'opacity', 'd', 'x', 'y', 'width', 'height', 'cx', 'cy', 'r', 'rx', 'ry'];

function roundedBox(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  const corner = (right: number, down: number): string => (rx ? `a${rx} ${ry} 0 0 1 ${right * rx} ${down * ry}` : '');
  const across = width - 2 * rx;
  const down = height - 2 * ry;
  return `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

function outlineOf({ name, attributes }: INode): string {
  const number = (key: string): number => Number(attributes[key] ?? 0);
  const rx = number('r') || number('rx');
  const ry = number('ry') || rx;
  switch (name) {
    case 'path':
      return attributes.d ?? '';
    case 'circle':
    case 'ellipse':
      return roundedBox(number('cx') - rx, number('cy') - ry, 2 * rx, 2 * ry, rx, ry);
    case 'rect': {
      const width = number('width');
      const height = number('height');
      return roundedBox(number('x'), number('y'), width, height, Math.min(rx, width / 2), Math.min(ry, height / 2));
    }
    default:
      throw new Error(`a picture holds <${name}>, which cannot be flattened`);
  }
}

/** How much a transform enlarges. It must do so evenly, since a stroke has one width. */
function scaleOf(transform: string): number {
  const [across = 0, down = 0] = ['M0 0L1 0', 'M0 0L0 1'].map((unit) => {
    const [left, top, right, bottom] = svgPathBbox(svgpath(unit).transform(transform).toString());
    return Math.hypot(right - left, bottom - top);
  });
  if (Math.abs(across - down) > 1e-6) throw new Error(`a picture is stretched by ${transform}`);
  return across;
}

function shapeOf(node: INode, style: Attributes, transform: string): Shape {
  const scale = scaleOf(transform);
  const scaled = (lengths: string): string => lengths.replace(/[\d.]+/g, (length) => (+length * scale).toFixed(1));
  const { color = '#000', fill = '#000', stroke = 'none', ...line } = style;
  const width = stroke === 'none' ? '0' : scaled(line['stroke-width'] ?? '1');
  const dashes = line['stroke-dasharray'] && scaled(line['stroke-dasharray']);
  const lineLook = stroke === 'none' ? {} : { ...line, stroke, 'stroke-width': width, 'stroke-dasharray': dashes };
  const look = Object.entries({ ...lineLook, fill, opacity: node.attributes.opacity })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}="${value === 'currentColor' ? color : value}"`);
  // An arc that is nearly a circle would swing round if its ends were rounded.
  const outline = svgpath(outlineOf(node)).unarc().transform(transform).rel().round(2).toString();
  const [left, top, right, bottom] = svgPathBbox(outline);
  const edge = Number(width) / 2;
  return { look: look.sort().join(' '), outline, box: [left - edge, top - edge, right + edge, bottom + edge] };
}

function withDescendants(node: INode): INode[] {
  return [node, ...node.children.flatMap(withDescendants)];
}

/** In the order in which they are painted. */
function shapesOf(root: INode): Shape[] {
  const symbols = new Map(withDescendants(root).map((node) => [`#${node.attributes.id}`, node]));
  const visit = (node: INode, above: Attributes, outer: string): Shape[] => {
    if (node.name === 'defs') return [];
    const { href = '', x = 0, y = 0, transform = '', opacity } = node.attributes;
    const isGroup = ['svg', 'g', 'use'].includes(node.name);
    const style = { ...above };
    for (const [key, value] of Object.entries(node.attributes)) {
      if (INHERITED.includes(key)) style[key] = value;
      else if (node !== root && !OWN.includes(key)) throw new Error(`a picture's ${key} cannot be flattened`);
    }
    const placed = `${outer} ${transform}`;
    if (!isGroup) return [shapeOf(node, style, placed)];
    if (opacity) throw new Error("a group's opacity cannot be flattened");
    const symbol = symbols.get(href);
    if (symbol) return visit(symbol, style, `${placed} translate(${x} ${y})`);
    return node.children.flatMap((child) => visit(child, style, placed));
  };
  return visit(root, {}, '');
}

function overlap(one: Box, other: Box): boolean {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/** A shape joins an earlier run only if it touches nothing in that run or after it. */
function runsOf(shapes: Shape[]): Shape[][] {
  const runs: Shape[][] = [];
  for (const shape of shapes) {
    const lastTouched = runs.findLastIndex((run) => run.some(({ box }) => overlap(box, shape.box)));
    const alike = runs.slice(lastTouched + 1).find((run) => run[0]?.look === shape.look);
    if (alike) alike.push(shape);
    else runs.push([shape]);
  }
  return runs;
}

function flatten(picture: string): string {
  const root = parseSync(picture);
  const paths = runsOf(shapesOf(root)).map(
    (run) => `<path ${run[0]?.look} d="${run.map(({ outline }) => outline).join('')}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${root.attributes.viewBox}">${paths.join('\n')}</svg>`;
}

export const flatPictures: Plugin = {
  name: 'flat-pictures',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.svg')) continue;
      const picture = typeof file.source === 'string' ? file.source : new TextDecoder().decode(file.source);
      if (picture.includes('<use ')) file.source = flatten(picture);
    }
  },
};
