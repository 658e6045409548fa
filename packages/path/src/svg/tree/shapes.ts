// Each shape as the path that SVG 2 gives it, so that dashes and markers start where they should.
import type { Bounds } from '@isofield/field';
import { parsePath } from '../../parse.ts';
import type { Segment } from '../../segment.ts';
import { readNumbers } from '../style/values.ts';
import { boxAt } from './item.ts';
import type { LengthReader } from './lengths.ts';

type Warn = (message: string) => void;
type Shape = (length: LengthReader, textOf: (name: string) => string | undefined, warn: Warn) => Segment[];

export const SHAPES = new Map<string, Shape>([
  ['path', (_, textOf, warn) => path(warn, textOf('d'))],
  ['polygon', (_, textOf, warn) => polyline(warn, textOf('points'), true)],
  ['polyline', (_, textOf, warn) => polyline(warn, textOf('points'), false)],
  [
    'line',
    (length) => [
      ['M', ...pointOf(length, 'x1', 'y1')],
      ['L', ...pointOf(length, 'x2', 'y2')],
    ],
  ],
  ['circle', (length, _, warn) => ellipse(...pointOf(length, 'cx', 'cy'), sizeOf(length, 'r', warn) ?? 0)],
  ['ellipse', (length, _, warn) => ellipse(...pointOf(length, 'cx', 'cy'), ...radiiOf(length, warn))],
  ['rect', (length, _, warn) => rect(length, warn)],
]);

const pointOf = (length: LengthReader, x: string, y: string) => [length(x) ?? 0, length(y) ?? 0] as const;

function sizeOf(length: LengthReader, name: string, warn: Warn): number | undefined {
  const size = length(name);
  if (size === undefined || size >= 0) return size;
  warn(`${name} is negative, and is ignored`);
  return undefined;
}

function radiiOf(length: LengthReader, warn: Warn): [number, number] {
  const [x, y] = [sizeOf(length, 'rx', warn), sizeOf(length, 'ry', warn)];
  return [x ?? y ?? 0, y ?? x ?? 0];
}

/** CSS writes it as `path("…")`. */
function path(warn: Warn, text = 'none'): Segment[] {
  if (text === 'none' || !text) return [];
  return parsePath(text.replace(/^path\(\s*(["'])(.*)\1\s*\)$/s, '$2'), (mistake) =>
    warn(`its path data has ${mistake}, and is drawn up to there`),
  );
}

function polyline(warn: Warn, text = '', isClosed = false): Segment[] {
  const numbers = readNumbers(text);
  if (!numbers) throw new SyntaxError('its points are not all numbers');
  if (numbers.length % 2) warn('its last point has no y, and is left out');
  const segments: Segment[] = [];
  for (let at = 0; at + 1 < numbers.length; at += 2)
    segments.push([at ? 'L' : 'M', numbers[at], numbers[at + 1]]);
  return isClosed && segments.length > 0 ? [...segments, ['Z']] : segments;
}

const quarter = (radiusX: number, radiusY: number, x: number, y: number): Segment => [
  'A',
  radiusX,
  radiusY,
  0,
  0,
  1,
  x,
  y,
];

function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): Segment[] {
  if (radiusX === 0 || radiusY === 0) return [];
  return [
    ['M', x + radiusX, y],
    quarter(radiusX, radiusY, x, y + radiusY),
    quarter(radiusX, radiusY, x - radiusX, y),
    quarter(radiusX, radiusY, x, y - radiusY),
    quarter(radiusX, radiusY, x + radiusX, y),
    ['Z'],
  ];
}

function rect(length: LengthReader, warn: Warn): Segment[] {
  const [width, height] = [sizeOf(length, 'width', warn), sizeOf(length, 'height', warn)];
  if (!width || !height) return [];
  const box = boxAt(...pointOf(length, 'x', 'y'), width, height);
  const radii = radiiOf(length, warn);
  const [radiusX, radiusY] = [Math.min(radii[0], width / 2), Math.min(radii[1], height / 2)];
  if (radiusX === 0 || radiusY === 0) return rectangle(box);
  const [left, top, right, bottom] = box;
  // Where two corners meet, rounding must not leave a sliver of a side that runs backward.
  const innerRight = 2 * radiusX < width ? right - radiusX : left + radiusX;
  const innerBottom = 2 * radiusY < height ? bottom - radiusY : top + radiusY;
  return [
    ['M', left + radiusX, top],
    ['L', innerRight, top],
    quarter(radiusX, radiusY, right, top + radiusY),
    ['L', right, innerBottom],
    quarter(radiusX, radiusY, innerRight, bottom),
    ['L', left + radiusX, bottom],
    quarter(radiusX, radiusY, left, innerBottom),
    ['L', left, top + radiusY],
    quarter(radiusX, radiusY, left + radiusX, top),
    ['Z'],
  ];
}

export function rectangle([left, top, right, bottom]: Bounds): Segment[] {
  return [['M', left, top], ['L', right, top], ['L', right, bottom], ['L', left, bottom], ['Z']];
}
