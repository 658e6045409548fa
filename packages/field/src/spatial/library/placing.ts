// Where a noise or a pattern is read. Its kernel counts in tiles, so these bring the point into those.
import { onEachAxis, POINT } from '../../animate/definition.ts';
import { fnDivide } from '../../animate/functions/arithmetic.ts';
import { fnMax } from '../../animate/functions/limits.ts';
import type { Argument } from '../../graph/argument.ts';
import { derive } from '../../graph/derive.ts';
import type { Point, Scalar } from '../../tree/options.ts';
import { intoShape, pixelChange } from '../place.ts';
import { position } from '../sources.ts';

/** What every noise and pattern takes. */
export interface SampledOptions {
  /** Where to read it. Default `position`. Another point bends it. */
  readonly point?: Point;
}

/** What every pattern takes that can be moved and turned. */
export interface PatternOptions extends SampledOptions {
  /** Turns it clockwise about `center`, in radians. */
  readonly angle?: Scalar;
  /** Where it starts. Default `[0, 0]`. */
  readonly center?: Point;
}

export const POINT_OPERAND = {
  accepts: POINT,
  default: position,
  unit: 'length',
  help: 'Where to read it. Another point than position bends it.',
} as const;

export const CENTER = { accepts: POINT, default: [0, 0], unit: 'length', help: 'Where it starts.' } as const;

export const ANGLE = { default: 0, unit: 'angle', help: 'Turns it clockwise about its center.' } as const;

export const SEED = {
  default: 0,
  min: -1_000_000,
  max: 1_000_000,
  integer: true,
  unit: 'count',
  help: 'Each whole number gives another.',
} as const;

export const lengthOf = (value: number | number[], help: string) =>
  ({ default: value, min: 1e-6, unit: 'length', help }) as const;

export const shareOf = (value: number, help: string) =>
  ({ default: value, min: 0, max: 1, unit: 'ratio', help }) as const;

type Numbers = readonly Argument[];

/** A point in tiles of some size, on a grid that starts at `center` and is turned by `angle`. */
export function inTiles(point: Numbers, size: Numbers, center: Numbers, [angle]: Numbers = [0]): Argument[] {
  return onEachAxis(fnDivide, intoShape([...center, angle], point), size);
}

/** How far a point moves across a pixel, along the axis on which that is further. */
export const pixelWidth = (point: Numbers): Argument => derive(point.map(pixelChange), fnMax);
