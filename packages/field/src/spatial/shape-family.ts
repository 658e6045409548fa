// A box around all the shapes of one built-in kind whose options lie in some ranges. Nearly always a shape reaches
// furthest at the ends of its sizes' ranges. Where it doesn't, or it turns, a circle about its origin holds them all.
import { around, type Bounds, boxOfExtent } from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import { mix } from '../scalar.ts';
import type { Matrix } from '../transforms/matrix.ts';
import type { ShapeDefinition } from '../tree/definition.ts';
import { STEPS, spend } from '../tree/work.ts';

/** The circle is measured along so many directions. */
const DIRECTIONS = 32;

/** Where along its range an option is tried: a length at its ends, and an angle, a count or a ratio in between too. */
const ENDS = [0, 1];
const THROUGHOUT = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1];

/** Where a length is tried to see that its ends were enough. */
const BETWEEN = [0.001, 0.25, 0.5, 0.75, 0.999];

/** `turn` is the shape's rotation, unless that may be any. */
export function boxOfFamily(
  shape: ShapeDefinition,
  ranges: readonly Interval[],
  level: number,
  turn?: Matrix,
): Bounds {
  const kinds = Object.values(shape.options).flatMap((option) => [option.default].flat().map(() => option));
  const changing = [...ranges.keys()].filter((at) => ranges[at][0] < ranges[at][1]);
  const vary = (row: readonly number[], at: number, shares: number[]) =>
    shares.map((share) => row.with(at, (kinds[at].integer ? Math.round : Number)(mix(...ranges[at], share))));
  const rows = changing.reduce(
    (so, at) => so.flatMap((row) => vary(row, at, kinds[at].unit === 'length' ? ENDS : THROUGHOUT)),
    [ranges.map(([low]) => low)],
  );
  let isAtEnds = changing.every((at) => kinds[at].unit === 'length');

  function reach(dx: number, dy: number): number {
    spend(STEPS.box * rows.length);
    const extents = (tried: number[][]) => tried.map((row) => shape.extent(dx, dy, ...row));
    const atEnds = extents(rows);
    const most = Math.max(...atEnds);
    const furthest = rows[Math.max(atEnds.indexOf(most), 0)];
    const between = Math.max(...extents(changing.flatMap((at) => vary(furthest, at, BETWEEN))));
    isAtEnds &&= between <= most + 1e-6 * Math.abs(most);
    return Math.max(most, between) + level;
  }

  const box = turn && isAtEnds && boxOfExtent(turn, reach);
  if (box && isAtEnds) return box;
  const step = (2 * Math.PI) / DIRECTIONS;
  const reaches = Array.from({ length: DIRECTIONS }, (_, at) =>
    reach(Math.cos(at * step), Math.sin(at * step)),
  );
  return around(Math.max(...reaches) / Math.cos(step / 2));
}
