import { WarpEvaluator } from '../evaluation/warp.ts';
import { stirBits, type U32 } from '../hash.ts';
import { mix, smoothstep, type Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Point, Scalar } from '../tree/options.ts';
import { warp } from './warp.ts';
import { padded } from './warp-bounds.ts';

/** From −1 to 1, the same for one corner and seed on every back end. */
function cornerValue(column: number, row: number, seed: number): number {
  const key: U32 = Math.imul(column, 0x27d4eb2f) ^ Math.imul(row, 0x165667b1) ^ Math.imul(seed, 0x61c88647);
  return (stirBits(key) >>> 8) / 2 ** 23 - 1;
}

/**
 * Smooth noise from −1 to 1: random values at whole coordinates, eased in between. Its slope is at most 3.
 * @kernel
 * @vector p x y
 */
export function valueNoise(x: number, y: number, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  const top = mix(cornerValue(column, row, seed), cornerValue(column + 1, row, seed), across);
  const bottom = mix(cornerValue(column, row + 1, seed), cornerValue(column + 1, row + 1, seed), across);
  return mix(top, bottom, smoothstep(0, 1, y - row));
}

/**
 * Moves each point by two noises, whose grids are staggered so that they are not flat in the same places.
 * @kernel
 * @vector p x y
 * @vector drift driftX driftY
 */
export function opNoise(
  x: number,
  y: number,
  amplitude: number,
  size: number,
  seed: number,
  driftX: number,
  driftY: number,
  out: Vec2,
): void {
  const cellX = (x - driftX) / size;
  const cellY = (y - driftY) / size;
  out[0] = x + amplitude * valueNoise(cellX, cellY, 2 * seed + 1);
  out[1] = y + amplitude * valueNoise(cellX + 0.5, cellY + 0.5, 2 * seed + 2);
}

/**
 * Each of the two noises has a slope of at most 3 to a cell.
 * @kernel
 */
export function noiseSpread(
  _x: number,
  _y: number,
  reach: number,
  amplitude: number,
  size: number,
  _seed: number,
  _driftX: number,
  _driftY: number,
): number {
  return reach * (1 + (3 * Math.SQRT2 * amplitude) / size);
}

export const noiseDefinition: WarpDefinition = {
  type: 'warp',
  evaluator: WarpEvaluator,
  name: 'noise',
  help: 'Roughens a field with seeded noise.',
  options: {
    amplitude: {
      default: 4,
      min: 0,
      unit: 'length',
      help: 'The furthest that anything moves along either axis.',
    },
    size: { default: 16, min: 1e-6, unit: 'length', help: 'About how far apart the bumps are.' },
    seed: {
      default: 0,
      min: 0,
      max: 1_000_000,
      integer: true,
      optional: true,
      unit: 'count',
      help: 'Each gives other bumps.',
    },
    drift: { default: [0, 0], optional: true, unit: 'length', help: 'Moves the bumps, and not the field.' },
  },
  kernel: opNoise,
  spread: noiseSpread,
  bounds: (box, amplitude) => padded(box, amplitude, amplitude),
};

/** What {@link noise} takes. */
export interface NoiseOptions {
  /** The furthest that anything moves along either axis. */
  readonly amplitude: Scalar;
  /** About how far apart the bumps are. */
  readonly size: Scalar;
  /** A whole number from 0 to 1,000,000. Default 0. */
  readonly seed?: Scalar;
  /** Moves the bumps, and not the field. Animate it for a wobble. */
  readonly drift?: Point;
}

/** Roughens a field, by moving each point with seeded noise. */
export function noise(field: Field, options: NoiseOptions): Field {
  return warp(noiseDefinition, field, options);
}
