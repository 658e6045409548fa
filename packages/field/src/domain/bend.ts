import { WarpEvaluator } from '../evaluation/warp.ts';
import { hypot, TINY, type Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { opRotate } from './motions.ts';
import { warp } from './warp.ts';
import { swirled } from './warp-bounds.ts';

/**
 * Turns each point about the origin by an angle that grows with x, which bends the x axis into an arch. After
 * Inigo Quilez, with the angle levelling off beyond `radius` so that the stretch has a limit.
 * @kernel
 * @vector p x y
 */
export function opBend(x: number, y: number, angle: number, radius: number, out: Vec2): void {
  opRotate(x, y, (angle * x) / Math.max(hypot(hypot(x, y), radius), TINY), out);
}

/**
 * A step changes the turn by at most `angle` over the distance from the origin.
 * @kernel
 */
export function bendSpread(_x: number, _y: number, reach: number, angle: number, _radius: number): number {
  return reach * (1 + Math.abs(angle));
}

export const bendDefinition: WarpDefinition = {
  type: 'warp',
  evaluator: WarpEvaluator,
  name: 'bend',
  help: 'Bends a field that lies along the x axis into an arch.',
  options: {
    angle: { default: 0.6, unit: 'angle', help: 'How far down each end turns, far from the origin.' },
    radius: {
      default: 60,
      min: 0,
      unit: 'length',
      help: 'Most of the bending is within this of the origin.',
    },
  },
  kernel: opBend,
  spread: bendSpread,
  bounds: (box) => swirled(box),
};

/** What {@link bend} takes. */
export interface BendOptions {
  /** How far down each end turns, far from the origin, in radians. Past ±1 the field starts to fold over itself. */
  readonly angle: Scalar;
  /** Most of the bending is within this of the origin. At 0 it is a sharp fold. */
  readonly radius: Scalar;
}

/** Bends a field that lies along the x axis into an arch. */
export function bend(field: Field, options: BendOptions): Field {
  return warp(bendDefinition, field, options);
}
