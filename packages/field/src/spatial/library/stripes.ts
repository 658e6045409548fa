// The patterns of stripes: straight, round and radial.
import { fnSubtract } from '../../animate/functions/arithmetic.ts';
import type { Argument } from '../../graph/argument.ts';
import { derive } from '../../graph/derive.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Scalar } from '../../tree/options.ts';
import { pixelChange } from '../place.ts';
import { declare, type Numbers } from './declare.ts';
import { patternStripes } from './kernels/filtering.ts';
import { patternRings, patternWedges } from './kernels/stripes.ts';
import { pattern } from './pattern.ts';
import {
  CENTER,
  inTiles,
  lengthOf,
  type PatternOptions,
  POINT_OPERAND,
  pixelWidth,
  shareOf,
} from './placing.ts';

/** What {@link stripeMask} takes: how stripes of any shape repeat. */
export interface StripeMaskOptions {
  /** From the start of one stripe to the start of the next. Default 16. */
  readonly spacing?: Scalar;
  /** How much of the spacing a stripe fills, from 0 to 1. Default 0.5. */
  readonly share?: Scalar;
  /** Moves the stripes onward, by one spacing for each 1. Default 0. */
  readonly phase?: Scalar;
}

export const stripeOperands = () =>
  ({
    spacing: lengthOf(16, 'From the start of one stripe to the start of the next.'),
    share: shareOf(0.5, 'How much of the spacing a stripe fills.'),
    phase: { default: 0, unit: 'ratio', help: 'Moves the stripes onward, by one spacing for each 1.' },
  }) as const;

/** Stripes across a number that counts them. */
export function stripesAcross(count: Argument, { share, phase }: Numbers<'share' | 'phase'>): Argument {
  const moved = derive([count, ...phase], fnSubtract);
  return derive([moved, ...share, pixelChange(moved)], patternStripes);
}

/** What {@link stripes} takes. */
export interface StripesOptions extends StripeMaskOptions, PatternOptions {}

/**
 * Straight stripes, which are upright at an angle of 0.
 * @example layer(card, { fill: mix('gold', 'black', stripes({ spacing: 8, angle: 0.5 })) })
 */
export const stripes: (options?: StripesOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'stripes',
  'Straight stripes, which are upright at an angle of 0.',
  /* @__PURE__ */ stripeOperands(),
  ([x], numbers) => stripesAcross(x, numbers),
);

/** What {@link rings} takes. */
export interface RingsOptions extends StripeMaskOptions, Omit<PatternOptions, 'angle'> {}

/** Rings about a point. With `phase: time` they ripple outward. */
export const rings: (options?: RingsOptions) => Expression<'number'> = /* @__PURE__ */ (() =>
  declare({
    name: 'rings',
    group: 'pattern',
    help: 'Rings about a point.',
    operands: { ...stripeOperands(), center: CENTER, point: POINT_OPERAND },
    lower({ spacing, share, phase, center, point }) {
      const at = inTiles(point, spacing, center);
      return [derive([...at, ...share, ...phase, pixelWidth(at)], patternRings)];
    },
  }))();

/** What {@link wedges} takes. */
export interface WedgesOptions extends PatternOptions {
  /** How many, from 1 to 1,000. Default 12. */
  readonly count?: Scalar;
  /** How much of the way to the next a wedge fills, from 0 to 1. Default 0.5. */
  readonly share?: Scalar;
}

/** Wedges about a point, like a sunburst. The first starts on the right, and they go clockwise. */
export const wedges: (options?: WedgesOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'wedges',
  'Wedges about a point, like a sunburst.',
  {
    count: { default: 12, min: 1, max: 1000, integer: true, unit: 'count', help: 'How many.' },
    share: /* @__PURE__ */ shareOf(0.5, 'How much of the way to the next a wedge fills.'),
  },
  (at, { count, share }) => derive([...at, ...count, ...share, pixelWidth(at)], patternWedges),
);
