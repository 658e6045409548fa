import { type Bounds, NOWHERE } from '../bounds/box.ts';
import { rootOf } from '../evaluation/root.ts';
import { checkNames } from '../tree/errors.ts';
import type { Field } from '../tree/node.ts';
import { checkNumber } from '../tree/options.ts';
import { type BoundsOptions, bounds } from './bounds.ts';
import { isClear, steepness } from './measures.ts';

/** What {@link tightBounds} takes. */
export interface TightBoundsOptions extends BoundsOptions {
  /** How finely to search. By default 1/2,000 of the longer side of `bounds`, and never below 1/100,000 of it. */
  readonly tolerance?: number;
}

/**
 * Like `bounds`, but found by evaluating the field, so it also fits what is left after cuts and warps.
 * It still holds every point. Where `bounds` has an infinite side, it is `bounds`.
 */
export function tightBounds(field: Field, options: TightBoundsOptions = {}): Bounds {
  checkNames('tightBounds', options, ['level', 'params', 'tolerance']);
  const { level = 0, params } = options;
  const root = rootOf('tightBounds', field, params);
  const loose = bounds(field, { level, params });
  if (!loose.every(Number.isFinite)) return loose;
  const size = Math.max(loose[2] - loose[0], loose[3] - loose[1]);
  const asked = checkNumber('tightBounds: tolerance', { min: 0 }, options.tolerance ?? size / 2000);
  const tolerance = Math.max(asked, size * 1e-5);

  const isAbove = (x: number, y: number, half: number) =>
    steepness(root) < Infinity
      ? root.evaluator.valueAt(x, y, 0) - level > steepness(root) * half * 1.4143
      : isClear(root, [x, y, half, half, half, -half], 1, level);

  /** How far the field reaches along an axis, in the direction of `sign`. It quarters squares, outermost first. */
  function reach(axis: number, sign: number): number {
    let furthest = -Infinity;
    const visit = (along: number, across: number, half: number) => {
      if (along + half <= furthest) return;
      const [x, y] = axis === 0 ? [sign * along, across] : [across, sign * along];
      if (isAbove(x, y, half)) return;
      if (2 * half <= tolerance) furthest = along + half;
      else {
        for (const step of [0.5, -0.5]) {
          for (const side of [-0.5, 0.5]) visit(along + step * half, across + side * half, half / 2);
        }
      }
    };
    visit((sign * (loose[axis] + loose[axis + 2])) / 2, (loose[1 - axis] + loose[3 - axis]) / 2, size / 2);
    return Math.min(furthest, sign * loose[sign > 0 ? axis + 2 : axis]);
  }

  const left = reach(0, -1);
  return left === -Infinity ? [...NOWHERE] : [-left, -reach(1, -1), reach(0, 1), reach(1, 1)];
}
