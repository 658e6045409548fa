import { type Root, rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import { hypot, type Vec2 } from '../scalar.ts';
import type { Field } from '../tree/node.ts';
import { resolution } from './measures.ts';

/**
 * The direction and rate of the field's steepest rise at a point. Its length is 1 for an exact field.
 * On a crease, such as a circle's centre, it is the gradient of one side.
 */
export function gradient(field: Field, x: number, y: number, params?: Params, out: Vec2 = [0, 0]): Vec2 {
  return gradientAt(rootAt('gradient', field, x, y, params), x, y, out);
}

/** The gradient at unit length, which points out of the shape. Where the field is flat, it points up. */
export function normal(field: Field, x: number, y: number, params?: Params, out: Vec2 = [0, 0]): Vec2 {
  return normalAt(rootAt('normal', field, x, y, params), x, y, out);
}

export function normalAt(root: Root, x: number, y: number, out: Vec2): Vec2 {
  gradientAt(root, x, y, out);
  const length = hypot(out[0], out[1]);
  out[0] = length > 0 ? out[0] / length : 0;
  out[1] = length > 0 ? out[1] / length : -1;
  return out;
}

export function gradientAt(root: Root, x: number, y: number, out: Vec2): Vec2 {
  const here = root.evaluator.valueAt(x, y, 0);
  const step = Math.max(
    resolution(root, x, y),
    1e-9 * Math.abs(here),
    1e-10 * Math.abs(x),
    1e-10 * Math.abs(y),
  );
  const bend =
    Math.abs(difference(root, x, y, step, 0, out) - 2 * here) +
    Math.abs(difference(root, x, y, step, 1, out) - 2 * here);
  if (bend > 1e-3 * step) {
    // A difference across a crease averages its sides, so step off it, in a direction that no symmetry favours.
    for (let axis = 0; axis < 2; axis++) difference(root, x + 83 * step, y + 31 * step, step, axis, out);
  }
  return out;
}

/** Writes the slope along one axis, and gives the sum of the two values that it took. */
function difference(
  { evaluator }: Root,
  x: number,
  y: number,
  step: number,
  axis: number,
  out: Vec2,
): number {
  const stepX = axis === 0 ? step : 0;
  const stepY = step - stepX;
  const before = evaluator.valueAt(x - stepX, y - stepY, 0);
  const after = evaluator.valueAt(x + stepX, y + stepY, 0);
  out[axis] = (after - before) / (2 * step);
  return before + after;
}
