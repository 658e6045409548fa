import { WarpEvaluator } from '../evaluation/warp.ts';
import { hypot, TINY, type Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { opRotate, shearStretch } from './motions.ts';
import { warp } from './warp.ts';
import { swirled } from './warp-bounds.ts';

/**
 * A whirl: a turn by `angle` at the origin, which eases to none at `radius`.
 * @kernel
 * @vector p x y
 */
export function opTwist(x: number, y: number, angle: number, radius: number, out: Vec2): void {
  const share = Math.min(hypot(x, y), radius) / Math.max(radius, TINY);
  opRotate(x, y, radius > 0 ? angle * (1 - share * share) ** 2 : 0, out);
}

/**
 * Within its radius, a twist shears each ring against the next by at most its angle.
 * @kernel
 * @vector p x y
 */
export function twistSpread(x: number, y: number, reach: number, angle: number, radius: number): number {
  return hypot(x, y) - reach > radius ? reach : reach * shearStretch(angle);
}

export const twistDefinition: WarpDefinition = {
  type: 'warp',
  evaluator: WarpEvaluator,
  name: 'twist',
  help: 'Whirls a field about the origin.',
  options: {
    angle: { default: 1.5, unit: 'angle', help: 'The clockwise turn at the origin.' },
    radius: { default: 70, min: 0, unit: 'length', help: 'Beyond this, nothing moves.' },
  },
  kernel: opTwist,
  spread: twistSpread,
  bounds: (box, _angle, radius) => swirled(box, radius),
};

/** What {@link twist} takes. */
export interface TwistOptions {
  /** The clockwise turn at the origin, in radians. */
  readonly angle: Scalar;
  /** Beyond this, nothing moves. */
  readonly radius: Scalar;
}

/** Whirls a field about the origin. */
export function twist(field: Field, options: TwistOptions): Field {
  return warp(twistDefinition, field, options);
}
