import { WarpEvaluator } from '../evaluation/warp.ts';
import { operate } from '../graph/derive.ts';
import type { Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import { warp } from './warp.ts';

/**
 * Folds the plane onto its right half if `axis` is 0, its lower half if 1, and its lower right quarter if 2.
 * @kernel
 * @vector p x y
 */
export function opSymmetry(x: number, y: number, axis: number, out: Vec2): void {
  out[0] = axis === 1 ? x : Math.abs(x);
  out[1] = axis === 0 ? y : Math.abs(y);
}

/**
 * A fold brings points no further apart.
 * @kernel
 */
export function symmetrySpread(_x: number, _y: number, reach: number, _axis: number): number {
  return reach;
}

export const symmetryDefinition: WarpDefinition = {
  type: 'warp',
  evaluator: WarpEvaluator,
  name: 'symmetry',
  help: 'Keeps the positive side of a field, and reflects it over the other.',
  options: {
    axis: {
      default: 'x',
      choices: ['x', 'y', 'both'],
      optional: true,
      unit: 'choice',
      help: 'With x, the left mirrors the right. With y, the top mirrors the bottom.',
    },
  },
  kernel: opSymmetry,
  spread: symmetrySpread,
  bounds(box, axis) {
    const [right, bottom] = [operate('max', box[2], 0), operate('max', box[3], 0)];
    return [
      axis === 1 ? box[0] : operate('negate', right),
      axis === 0 ? box[1] : operate('negate', bottom),
      axis === 1 ? box[2] : right,
      axis === 0 ? box[3] : bottom,
    ];
  },
  copies: (_box, _view, axis) => ({
    count: axis === 2 ? 4 : 2,
    at(index) {
      const flips = axis === 1 ? 2 * index : index;
      return {
        matrix: [flips & 1 ? -1 : 1, 0, 0, flips & 2 ? -1 : 1, 0, 0],
        kept: [axis === 1 ? -Infinity : 0, axis === 0 ? -Infinity : 0, Infinity, Infinity],
      };
    },
  }),
};

/** What {@link symmetry} takes. */
export interface SymmetryOptions {
  /** With `'x'`, the default, the left mirrors the right. With `'y'`, the top mirrors the bottom. */
  readonly axis?: 'x' | 'y' | 'both';
}

/** Keeps the positive side of a field, and reflects it over the other. To keep both sides, use `mirror`. */
export function symmetry(field: Field, options: SymmetryOptions = {}): Field {
  return warp(symmetryDefinition, field, options);
}
