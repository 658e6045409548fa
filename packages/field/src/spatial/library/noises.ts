import { NUMERIC } from '../../animate/definition.ts';
import type { Argument } from '../../graph/argument.ts';
import { derive } from '../../graph/derive.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Point, Scalar } from '../../tree/options.ts';
import { declare, type Numbers, type Operands } from './declare.ts';
import { MOST_OCTAVES, noiseCellular, noiseFractal, noiseGradient } from './kernels/noises.ts';
import { noiseWhite } from './kernels/random.ts';
import {
  CENTER,
  inTiles,
  lengthOf,
  POINT_OPERAND,
  pixelWidth,
  type SampledOptions,
  SEED,
  shareOf,
} from './placing.ts';

/**
 * A random number from 0 to 1, which is always the same for one seed. The seed is floored to whole numbers.
 * @example repeat(circle({ radius: mix(4, 12, random(cell)) }), { spacing: 32 })
 */
export const random: (seed: Scalar | Point) => Expression<'number'> = /* @__PURE__ */ declare({
  name: 'random',
  group: 'noise',
  help: 'A random number from 0 to 1, which is always the same for one seed.',
  operands: { seed: { accepts: NUMERIC, help: 'A number or a point, which is floored to whole numbers.' } },
  lower: ({ seed: [x, y = 0] }) => [derive([x, y, 0], noiseWhite)],
});

/** What {@link gradientNoise} and the other noises take. */
export interface GradientNoiseOptions extends SampledOptions {
  /** About how far apart its features are. Default 32. */
  readonly size?: Scalar;
  /** Each whole number gives another. Default 0. */
  readonly seed?: Scalar;
  /** Moves it. Animate this for smoke or water. */
  readonly drift?: Point;
}

function noise<Options, Name extends string>(
  name: string,
  help: string,
  own: Operands<Name>,
  valueAt: (at: Argument[], numbers: Numbers<Name | 'seed'>) => Argument,
): (options?: Options) => Expression<'number'> {
  return declare<never, Name | 'size' | 'seed' | 'drift' | 'point'>({
    name,
    group: 'noise',
    help,
    operands: {
      size: lengthOf(32, 'About how far apart its features are.'),
      ...own,
      seed: SEED,
      drift: { ...CENTER, help: 'Moves it.' },
      point: POINT_OPERAND,
    },
    lower: (numbers) => [valueAt(inTiles(numbers.point, numbers.size, numbers.drift), numbers)],
  });
}

/** Smooth hills and hollows from 0 to 1, all of one size. */
export const gradientNoise: (options?: GradientNoiseOptions) => Expression<'number'> = /* @__PURE__ */ noise(
  'gradientNoise',
  'Smooth hills and hollows from 0 to 1, all of one size.',
  {},
  (at, { seed }) => derive([...at, ...seed], noiseGradient),
);

/** What {@link fractalNoise} takes. */
export interface FractalNoiseOptions extends GradientNoiseOptions {
  /** How many sizes of detail, from 1 to 8, each half of the last. A part of one fades it in. Default 4. */
  readonly octaves?: Scalar;
  /** How strong each octave is beside the last, from 0 to 1. Default 0.5. */
  readonly roughness?: Scalar;
}

/**
 * Clouds from 0 to 1: gradient noise with ever finer detail. In paint, detail finer than a pixel is left out.
 * @example displace(card, mix(-20, 20, fractalNoise({ size: 40 })))
 */
export const fractalNoise: (options?: FractalNoiseOptions) => Expression<'number'> = /* @__PURE__ */ noise(
  'fractalNoise',
  'Clouds from 0 to 1: gradient noise with ever finer detail.',
  {
    octaves: {
      default: 4,
      min: 1,
      max: MOST_OCTAVES,
      unit: 'count',
      help: 'How many sizes of detail, each half of the last.',
    },
    roughness: /* @__PURE__ */ shareOf(0.5, 'How strong each octave is beside the last.'),
  },
  (at, { octaves, roughness, seed }) =>
    derive([...at, ...octaves, ...roughness, ...seed, pixelWidth(at)], noiseFractal),
);

/** What {@link cellularNoise} takes. */
export interface CellularNoiseOptions extends GradientNoiseOptions {
  /** How far the points stray from a grid, from 0 to 1. Default 1. */
  readonly jitter?: Scalar;
}

/** Cells: 0 at scattered points, and rising with the distance to the nearest, up to 1 at `size` away. */
export const cellularNoise: (options?: CellularNoiseOptions) => Expression<'number'> = /* @__PURE__ */ noise(
  'cellularNoise',
  'Cells: 0 at scattered points, and rising with the distance to the nearest, up to 1.',
  { jitter: /* @__PURE__ */ shareOf(1, 'How far the points stray from a grid.') },
  (at, { jitter, seed }) => derive([...at, ...jitter, ...seed], noiseCellular),
);
