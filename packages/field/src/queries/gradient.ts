import type { Params } from '../params/param.ts';
import type { Vec2 } from '../scalar.ts';
import type { Field } from '../tree/node.ts';
import { bounds } from './bounds.ts';
import { checkQuery, valueAt } from './evaluate.ts';

const extents = /* @__PURE__ */ new WeakMap<Field, number>();

/** The size of the numbers that went into a field, which sets how finely its values can be told apart. */
function extentOf(field: Field): number {
  let extent = extents.get(field);
  if (extent === undefined) {
    extent = Math.max(0, ...bounds(field).filter(Number.isFinite).map(Math.abs)) || 1;
    extents.set(field, extent);
  }
  return extent;
}

/**
 * The direction and rate of the field's steepest rise at a point. Its length is 1 for an exact field.
 * On a crease, such as a circle's centre, it is the gradient of one side.
 */
export function gradient(field: Field, x: number, y: number, params?: Params): Vec2 {
  const node = checkQuery('gradient', field, x, y, params);
  const here = valueAt(node, x, y, params);
  const step = 1e-9 * Math.max(Math.abs(x), Math.abs(y), Math.abs(here), 0.01 * extentOf(field));
  const neighbours = (dx: number, dy: number) => [
    valueAt(node, x + (dx - 1) * step, y + dy * step, params),
    valueAt(node, x + (dx + 1) * step, y + dy * step, params),
    valueAt(node, x + dx * step, y + (dy - 1) * step, params),
    valueAt(node, x + dx * step, y + (dy + 1) * step, params),
  ];
  let [left, right, above, below] = neighbours(0, 0);
  const bend = Math.abs(left + right - 2 * here) + Math.abs(above + below - 2 * here);
  // A difference across a crease averages its sides, so step off it, in a direction that no symmetry favours.
  if (bend > 1e-3 * step) [left, right, above, below] = neighbours(83, 31);
  return [(right - left) / (2 * step), (below - above) / (2 * step)];
}
