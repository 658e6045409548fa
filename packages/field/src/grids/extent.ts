import { type Bounds, orNowhere, pad } from '../bounds/box.ts';
import { GRID } from './table.ts';

/** The least value in each column and in each row. Between two of them, no value is below their mix. */
type Floors = readonly [columns: Float32Array, rows: Float32Array];

const known = /* @__PURE__ */ new WeakMap<Float32Array, Floors>();

function floorsOf(table: Float32Array): Floors {
  const kept = known.get(table);
  if (kept) return kept;
  const columns = new Float32Array(table[GRID.width]).fill(Infinity);
  const rows = new Float32Array(table[GRID.height]).fill(Infinity);
  for (let at: number = GRID.texels, row = 0; at < table.length; row = (row + 1) % rows.length) {
    for (let column = 0; column < columns.length; column++, at++) {
      if (table[at] < columns[column]) columns[column] = table[at];
      if (table[at] < rows[row]) rows[row] = table[at];
    }
  }
  known.set(table, [columns, rows]);
  return [columns, rows];
}

/** How far from the middle, toward one end of an axis, a value can be at most `level`. */
function reachOf(floors: Float32Array, texelSize: number, level: number, direction: 1 | -1): number {
  const middle = (floors.length - 1) / 2;
  for (let steps = middle; steps >= -middle; steps--) {
    const at = middle + direction * steps;
    const spare = level - floors[at];
    if (spare < 0) continue;
    if (steps === middle) return steps * texelSize + spare;
    return (steps + spare / (floors[at + direction] - floors[at])) * texelSize;
  }
  return -Infinity;
}

/** The box around the points where a grid's value is at most `level`, in its own coordinates. */
export function gridBox(table: Float32Array, level: number): Bounds {
  const [columns, rows] = floorsOf(table);
  const [, , texelWidth, texelHeight] = table;
  return orNowhere([
    -reachOf(columns, texelWidth, level, -1),
    -reachOf(rows, texelHeight, level, -1),
    reachOf(columns, texelWidth, level, 1),
    reachOf(rows, texelHeight, level, 1),
  ]);
}

/** A box outside which a grid's value is above `level` by at least the distance to it. Among texels, it may be flat. */
export function gridEnvelope(table: Float32Array, level: number): Bounds {
  const lowest = Math.min(...floorsOf(table).flatMap((floors) => [floors[0], floors[floors.length - 1]]));
  const spare = Math.max(level - lowest, 0);
  const [width, height, texelWidth, texelHeight] = table;
  return pad([0, 0, 0, 0], ((width - 1) / 2) * texelWidth + spare, ((height - 1) / 2) * texelHeight + spare);
}
