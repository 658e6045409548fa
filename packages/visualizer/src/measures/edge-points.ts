// The field's values only steer this search. A point is kept when the sign is seen to change across it, so a seam
// between abutting shapes, or the trace of a cut that is flush with an edge, is no part of the outline.
import { steepnessOf, toNode } from '@isofield/field/internal/tree';
import type { Sheet } from '../sheet.ts';

/** Where a field is too flat or too busy to rule cells out, they stop splitting at this many. */
const MOST_CELLS = 1 << 20;
/** In cell sides. Far more than the half diagonal, to take in a cell past each corner, which lands right on it. */
const REACH = 1.75;

/** Packed points of the outline, about a pixel apart in the view, and more sparse out to `margin` around it. */
export function findEdgePoints(sheet: Sheet, margin: number): number[] {
  const { field, params } = sheet.subject;
  const steepness = steepnessOf(toNode('The drawing', field).body, params);
  const [minX, minY, maxX, maxY] = sheet.viewport.bounds;
  const pixel = Math.min(...sheet.step);
  const points: number[] = [];
  let cells = [(minX + maxX) / 2, (minY + maxY) / 2];
  let side = pixel * 2 ** Math.ceil(Math.log2((Math.max(maxX - minX, maxY - minY) + 2 * margin) / pixel));

  for (; cells.length > 0; side /= 2) {
    const { values } = sheet.raster.samplePoints(field, cells, { params });
    const [finished, quarters]: number[][] = [[], []];
    const isLast = 4 * values.length > MOST_CELLS;
    values.forEach((value, index) => {
      const [x, y] = [cells[2 * index], cells[2 * index + 1]];
      const gap = Math.max(minX - x, x - maxX, minY - y, y - maxY) - side / 2;
      if (gap > margin || Math.abs(value) > steepness * REACH * side) return;
      // Seen from `gap` away, points `side` apart make the outline seem further by side² / (8 gap).
      if (isLast || side <= pixel || side * side <= (gap * pixel) / 16) finished.push(x, y);
      else {
        const q = side / 4;
        quarters.push(x - q, y - q, x + q, y - q, x - q, y + q, x + q, y + q);
      }
    });
    if (finished.length > 0) land(sheet, finished, side, points);
    cells = quarters;
  }
  return points;
}

/** Moves the centres of cells to the edge by Newton's method, and adds those that arrive to `found`. */
function land(sheet: Sheet, points: number[], side: number, found: number[]): void {
  // A shape that is thinner than this has no outline.
  const hair = side / 32;
  const probes = Float64Array.from(
    { length: 2 * points.length },
    (_, at) => points[2 * (at >> 2) + (at & 1)],
  );
  for (let round = 0; round < 3; round++) {
    const { values, gradients } = sheet.at(points);
    for (let at = 0; at < points.length; at += 2) {
      const slope = Math.hypot(gradients[at], gradients[at + 1]);
      const distance = values[at / 2] / slope;
      // Once there, keep the way in: on a corner itself, the gradient is that of either side.
      if (!(Math.abs(distance) < 2 * side) || (round > 0 && Math.abs(distance) < hair / 4)) continue;
      for (let axis = 0; axis < 2; axis++) {
        const normal = gradients[at + axis] / slope;
        points[at + axis] -= distance * normal;
        probes[2 * at + axis] = points[at + axis] - hair * normal;
        probes[2 * at + 2 + axis] = points[at + axis] + hair * normal;
      }
    }
  }
  const { values } = sheet.at(probes);
  for (let at = 0; at < points.length; at += 2)
    if (values[at] < 0 && values[at + 1] > 0) found.push(points[at], points[at + 1]);
}
