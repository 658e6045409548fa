// Patterns that show a tone with one ink.
import { derive } from '../../graph/derive.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Scalar } from '../../tree/options.ts';
import { pixelChange } from '../place.ts';
import { declare } from './declare.ts';
import { patternDither } from './kernels/dither.ts';
import { patternHalftone } from './kernels/tiles.ts';
import {
  ANGLE,
  CENTER,
  inTiles,
  lengthOf,
  type PatternOptions,
  POINT_OPERAND,
  pixelWidth,
  type SampledOptions,
} from './placing.ts';

const TONE = { help: 'How much of the area to ink, from 0 to 1.' };

/** What {@link halftone} takes. Its `angle` is π / 4 by default. */
export interface HalftoneOptions extends PatternOptions {
  /** From the centre of one dot to the next. Default 8. */
  readonly spacing?: Scalar;
}

/**
 * Dots that grow with a value from 0 to 1, so that they ink just that share of the area.
 * @example layer(page, { fill: mix('white', 'navy', halftone(softMask(star, { softness: 60 }))) })
 */
export const halftone: (value: Scalar, options?: HalftoneOptions) => Expression<'number'> =
  /* @__PURE__ */ (() =>
    declare({
      name: 'halftone',
      group: 'pattern',
      help: 'Dots that grow with a value, so that they ink just that share of the area.',
      operands: {
        value: TONE,
        spacing: lengthOf(8, 'From the centre of one dot to the next.'),
        angle: { ...ANGLE, default: Math.PI / 4 },
        center: CENTER,
        point: POINT_OPERAND,
      },
      lower({ value, spacing, angle, center, point }) {
        const at = inTiles(point, spacing, center, angle);
        return [derive([...at, ...value, pixelWidth(at)], patternHalftone)];
      },
    }))();

/** What {@link dither} takes. */
export interface DitherOptions extends SampledOptions {
  /** The side of a square. Default 2. */
  readonly size?: Scalar;
}

/** Small squares, of which a value from 0 to 1 inks that share, in an even order and in 64 steps. */
export const dither: (value: Scalar, options?: DitherOptions) => Expression<'number'> =
  /* @__PURE__ */ declare({
    name: 'dither',
    group: 'pattern',
    help: 'Small squares, of which a value inks that share, in an even order.',
    operands: {
      value: TONE,
      size: /* @__PURE__ */ lengthOf(2, 'The side of a square.'),
      point: POINT_OPERAND,
    },
    lower({ value, size, point }) {
      const at = inTiles(point, size, [0, 0]);
      return [derive([...at, ...value, ...at.map(pixelChange)], patternDither)];
    },
  });
