import { GRADIENT, LANES, PLANE, POINTS } from '../machine/memory.ts';
import type { Tape } from '../program/tape.ts';
import { Pruner } from '../walk/pruner.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { type Cell, cellOf, divide, type PointList } from './cells.ts';

/** Whether pruning a cell's tape for its parts is likely to save more than it and the sorting cost. */
function isWorthSplitting(
  { length }: Tape,
  { start, end, minX, minY, maxX, maxY }: Cell,
  hasOutlines: boolean,
): boolean {
  return (length > 40 || hasOutlines) && end - start > 96 && (minX < maxX || minY < maxY);
}

/** Evaluates a program at points in any order. They are sorted into ever smaller cells, with ever shorter tapes. */
export function evaluateScattered(
  walker: Walker,
  points: Float32Array,
  values: Float32Array,
  gradients?: Float32Array,
): void {
  const { floats } = walker.machine;
  const pruner = new Pruner(walker);
  const places = new Int32Array(values.length);
  for (let place = 0; place < places.length; place++) places[place] = place;
  // Each level sorts from one list into the other.
  const lists: PointList[] = [{ points, places }];

  function evaluate({ steps, length }: Tape, list: PointList, start: number, end: number): void {
    const count = end - start;
    for (let lane = 0; lane < count; lane++) {
      floats[POINTS + lane] = list.points[2 * (start + lane)];
      floats[POINTS + PLANE + lane] = list.points[2 * (start + lane) + 1];
    }
    const field = walker.walk(steps, 0, length, POINTS, count, gradients ? Wants.gradient : Wants.value);
    for (let lane = 0; lane < count; lane++) {
      const place = list.places[start + lane];
      values[place] = floats[field + lane];
      if (!gradients) continue;
      gradients[2 * place] = floats[field + GRADIENT + lane];
      gradients[2 * place + 1] = floats[field + GRADIENT + PLANE + lane];
    }
  }

  function visit(tape: Tape, cell: Cell, level: number): void {
    const list = lists[level % 2];
    if (!isWorthSplitting(tape, cell, walker.program.tables.size > 0)) {
      for (let start = cell.start; start < cell.end; start += LANES)
        evaluate(tape, list, start, Math.min(start + LANES, cell.end));
      return;
    }
    lists[1] ??= { points: new Float32Array(points.length), places: new Int32Array(places.length) };
    const parts = divide(cell, list, lists[(level + 1) % 2]);
    for (const { minX, minY, maxX, maxY } of parts) {
      const [x, y] = [Math.fround((minX + maxX) / 2), Math.fround((minY + maxY) / 2)];
      pruner.addCell(x, y, Math.max(maxX - x, x - minX), Math.max(maxY - y, y - minY));
    }
    const split = pruner.split(tape, level);
    for (const [index, part] of parts.entries()) visit(split.tapeOf(index), part, level + 1);
  }

  visit(walker.program.tape, cellOf(lists[0], 0, values.length), 0);
}
