import { WarpEvaluator } from '../evaluation/warp.ts';
import { operate } from '../graph/derive.ts';
import { clamp, type Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Point } from '../tree/options.ts';
import { warp } from './warp.ts';
import { padded } from './warp-bounds.ts';

/**
 * Takes a slab of the given size out of the middle of each axis, so a shape seems pulled apart. After Inigo Quilez.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function opElongate(x: number, y: number, width: number, height: number, out: Vec2): void {
  out[0] = x - clamp(x, -width / 2, width / 2);
  out[1] = y - clamp(y, -height / 2, height / 2);
}

/**
 * Taking out a slab brings points no further apart.
 * @kernel
 */
export function elongateSpread(
  _x: number,
  _y: number,
  reach: number,
  _width: number,
  _height: number,
): number {
  return reach;
}

export const elongateDefinition: WarpDefinition = {
  type: 'warp',
  evaluator: WarpEvaluator,
  name: 'elongate',
  help: 'Cuts a field along the axes, and pulls the parts apart with straight edges between them.',
  options: {
    size: { default: [40, 0], min: 0, unit: 'length', help: 'How much wider and taller it gets.' },
  },
  hasArgument: true,
  kernel: opElongate,
  spread: elongateSpread,
  bounds: (box, width, height) => padded(box, operate('divide', width, 2), operate('divide', height, 2)),
};

/** Makes a field wider and taller by `size`, without distorting its ends: a circle becomes a capsule. */
export function elongate(field: Field, size: Point): Field {
  return warp(elongateDefinition, field, { size });
}
