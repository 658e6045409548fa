import type { Bounds, Contour, CutLayer } from '@isofield/field';
import { checkNames, checkPositive, reject } from '@isofield/field/internal/checks';
import { enclose, isEmpty, NOWHERE } from '@isofield/field/internal/geometry';
import { boxOfContour } from '@isofield/field/internal/outlines';
import { checkBounds, parseColor, toHex } from '@isofield/scene/internal/drawings';
import { type FitArcsOptions, withArcs } from '../fit-arcs.ts';
import { insideFirst } from './order.ts';

/** What both `toSVG` and `toDXF` take. */
export interface ToDXFOptions extends FitArcsOptions {
  /** How many millimetres one of the field's units is. Default 1. A CSS pixel is 25.4 / 96. */
  readonly mmPerUnit?: number;
  /** The page, in the field's units. By default it just holds the contours. */
  readonly bounds?: Bounds;
}

/** Bare contours are one layer with no name or colour. Each contour has arcs fitted, and at least one edge. */
export type SheetLayer = Partial<Omit<CutLayer, 'lines'>> & Pick<CutLayer, 'contours'>;

/** Contours, in the order in which to cut them. */
export interface Sheet {
  readonly layers: readonly SheetLayer[];
  readonly mmPerUnit: number;
  /** Around all edges, or at the origin if there are none. */
  readonly extent: Bounds;
}

/** `others` names the options that the caller checks itself. */
export function toSheet(
  owner: string,
  given: readonly Contour[] | readonly CutLayer[],
  options: ToDXFOptions,
  others: string[] = [],
): Sheet {
  checkNames(owner, options, ['mmPerUnit', 'tolerance', 'bounds', ...others]);
  const mmPerUnit = checkPositive(`${owner}: mmPerUnit`, options.mmPerUnit ?? 1);
  if (options.bounds !== undefined) checkBounds(`${owner}: bounds`, options.bounds);
  const prepare = (contours: readonly Contour[]) =>
    withArcs(owner, contours, options).filter(({ points }) => points.length > 1);
  const names = new Set(['0']);
  const layers = isLayers(given)
    ? given.map(({ name, color, isFilled, contours, lines = [] }) => ({
        name: freeName(owner, name, names),
        color: toHex(parseColor(`${owner}: a layer's color`, color)),
        isFilled,
        contours: insideFirst([...prepare(lines), ...prepare(contours)]),
      }))
    : [{ contours: insideFirst(prepare(given)) }];
  const extent = layers.flatMap(({ contours }) => contours.map(boxOfContour)).reduce(enclose, NOWHERE);
  return { layers, mmPerUnit, extent: isEmpty(extent) ? [0, 0, 0, 0] : extent };
}

function isLayers(given: readonly Contour[] | readonly CutLayer[]): given is readonly CutLayer[] {
  return Array.isArray(given) && given[0]?.contours !== undefined;
}

/** A name that is plain text in both formats, and that no other layer has in either case. */
function freeName(owner: string, name: string, taken: Set<string>): string {
  if (typeof name !== 'string') reject(`${owner}: a layer's name`, 'a string', name);
  const plain =
    name
      .replace(/[<>/\\":;?*|=,`&'\p{C}]/gu, '_')
      .slice(0, 200)
      .trim() || 'layer';
  let free = plain;
  for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${plain} ${count}`;
  taken.add(free.toLowerCase());
  return free;
}

/** Rounds off the digits that are far below what a drawing of this extent can show. */
export function rounder([minX, minY, maxX, maxY]: Bounds, scale = 1): (value: number) => number {
  const size = scale * Math.max(maxX - minX, maxY - minY) || 1;
  const decimals = Math.min(100, Math.max(0, 9 - Math.floor(Math.log10(size))));
  return (value) => Number((scale * value).toFixed(decimals)) + 0;
}
