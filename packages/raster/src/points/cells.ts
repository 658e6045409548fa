import { FAN } from '../walk/split.ts';

/** Points, packed x then y, with the place that each had in the caller's list. */
export interface PointList {
  readonly points: Float32Array;
  readonly places: Int32Array;
}

/** A range of a list, and the box around its points. */
export interface Cell {
  start: number;
  end: number;
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export function cellOf({ points }: PointList, start: number, end: number): Cell {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = start; at < end; at++) {
    const x = points[2 * at];
    const y = points[2 * at + 1];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  return { start, end, minX, minY, maxX, maxY };
}

/**
 * Sorts a cell's points into the same range of `to`, by a grid of squares over its box. Returns the parts that
 * have any: two or more, as long as the box has some size.
 */
export function divide(cell: Cell, from: PointList, to: PointList): Cell[] {
  const { start, end, minX, minY } = cell;
  const { points, places } = from;
  const scale = (FAN * (1 - 1e-9)) / Math.max(cell.maxX - minX, cell.maxY - minY);
  const partOf = (at: number) =>
    (((points[2 * at] - minX) * scale) | 0) + FAN * (((points[2 * at + 1] - minY) * scale) | 0);

  const cursors = new Int32Array(FAN * FAN);
  for (let at = start; at < end; at++) cursors[partOf(at)]++;
  for (let part = 0, next = start; part < cursors.length; part++) {
    const count = cursors[part];
    cursors[part] = next;
    next += count;
  }
  for (let at = start; at < end; at++) {
    const place = cursors[partOf(at)]++;
    to.points[2 * place] = points[2 * at];
    to.points[2 * place + 1] = points[2 * at + 1];
    to.places[place] = places[at];
  }

  const parts: Cell[] = [];
  for (let part = 0, first = start; part < cursors.length; first = cursors[part++]) {
    if (cursors[part] > first) parts.push(cellOf(to, first, cursors[part]));
  }
  return parts;
}
