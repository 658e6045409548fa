import type { Bounds, Contour } from '@isofield/field';
import { checkNames, checkPositive } from '@isofield/field/internal';
import { Edge, pointOnEdge } from '../fit/edge.ts';
import { type FitArcsOptions, withArcs } from '../fit-arcs.ts';

/** What both `toSVG` and `toDXF` take. */
export interface ToDXFOptions extends FitArcsOptions {
  /** How many millimetres one of the field's units is. Default 1. A CSS pixel is 25.4 / 96. */
  readonly mmPerUnit?: number;
}

/** Contours, ready to be written. */
export interface Sheet {
  /** With arcs fitted. Each has at least one edge. */
  readonly contours: readonly Contour[];
  readonly mmPerUnit: number;
  /** Around all edges, or at the origin if there are none. */
  readonly extent: Bounds;
}

/** `others` names the options that the caller checks itself. */
export function toSheet(
  owner: string,
  given: readonly Contour[],
  options: ToDXFOptions,
  others: string[] = [],
): Sheet {
  checkNames(owner, options, ['mmPerUnit', 'tolerance', ...others]);
  const mmPerUnit = checkPositive(`${owner}: mmPerUnit`, options.mmPerUnit ?? 1);
  const contours = withArcs(owner, given, options).filter(({ points }) => points.length > 1);
  return { contours, mmPerUnit, extent: contours.length > 0 ? extentOf(contours) : [0, 0, 0, 0] };
}

export function edgesOf({ points, bulges, closed }: Contour): Edge[] {
  return points.slice(0, closed ? undefined : -1).map(([x, y], index) => {
    const [endX, endY] = points[(index + 1) % points.length];
    return new Edge(x, y, endX, endY, x === endX && y === endY ? 0 : (bulges?.[index] ?? 0));
  });
}

function extentOf(contours: readonly Contour[]): Bounds {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  const take = ([x, y]: readonly number[]) => {
    [minX, minY, maxX, maxY] = [Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y)];
  };
  for (const one of contours) {
    one.points.forEach(take);
    for (const edge of edgesOf(one)) {
      // An arc reaches furthest where it runs along an axis. These angles count quarter turns.
      const half = (4 * Math.atan(edge.bulge)) / Math.PI;
      const middle = (2 * Math.atan2(edge.endY - edge.y, edge.endX - edge.x)) / Math.PI;
      for (let angle = Math.floor(middle - Math.abs(half)) + 1; angle < middle + Math.abs(half); angle++)
        take(pointOnEdge(edge, (1 + (angle - middle) / half) / 2));
    }
  }
  return [minX, minY, maxX, maxY];
}

/** Rounds off the digits that are far below what a drawing of this extent can show. */
export function rounder([minX, minY, maxX, maxY]: Bounds, scale = 1): (value: number) => number {
  const size = scale * Math.max(maxX - minX, maxY - minY) || 1;
  const decimals = Math.min(100, Math.max(0, 9 - Math.floor(Math.log10(size))));
  return (value) => Number((scale * value).toFixed(decimals)) + 0;
}
