// The patterns that repeat along both axes.
import { fnDivide, fnMultiply } from '../../animate/functions/arithmetic.ts';
import { derive } from '../../graph/derive.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Point, Scalar } from '../../tree/options.ts';
import { pixelChange } from '../place.ts';
import { patternBricks, patternCheckers } from './kernels/stripes.ts';
import { patternDots, patternHexagons, patternTruchet } from './kernels/tiles.ts';
import { pattern } from './pattern.ts';
import { lengthOf, type PatternOptions, pixelWidth, SEED, shareOf } from './placing.ts';

/** What {@link checkers} takes. */
export interface CheckersOptions extends PatternOptions {
  /** The side of a square. Default 16. */
  readonly size?: Scalar;
}

/** The squares of a chessboard. */
export const checkers: (options?: CheckersOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'checkers',
  'The squares of a chessboard.',
  { size: /* @__PURE__ */ lengthOf(16, 'The side of a square.') },
  (at) => derive([...at, ...at.map(pixelChange)], patternCheckers),
);

/** What {@link dots} takes. */
export interface DotsOptions extends PatternOptions {
  /** From the centre of one dot to the next. Default 16. */
  readonly spacing?: Scalar;
  /** A dot's diameter, as a share of the spacing. They touch at 1, and fill all at 1.42. Default 0.5. */
  readonly share?: Scalar;
}

/** Round dots on a square grid. */
export const dots: (options?: DotsOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'dots',
  'Round dots on a square grid.',
  {
    spacing: /* @__PURE__ */ lengthOf(16, 'From the centre of one dot to the next.'),
    share: {
      default: 0.5,
      min: 0,
      max: 1.5,
      unit: 'ratio',
      help: "A dot's diameter, as a share of the spacing.",
    },
  },
  (at, { share }) => derive([...at, ...share, pixelWidth(at)], patternDots),
);

/** What {@link hexagons} takes. */
export interface HexagonsOptions extends PatternOptions {
  /** From the centre of one hexagon to the next. Default 24. */
  readonly spacing?: Scalar;
  /** The width of the lines between them, as a share of the spacing. Default 0.1. */
  readonly gap?: Scalar;
}

/** A honeycomb: 1 on the hexagons, and 0 on the lines between them. */
export const hexagons: (options?: HexagonsOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'hexagons',
  'A honeycomb: 1 on the hexagons, and 0 on the lines between them.',
  {
    spacing: /* @__PURE__ */ lengthOf(24, 'From the centre of one hexagon to the next.'),
    gap: /* @__PURE__ */ shareOf(0.1, 'The width of the lines, as a share of the spacing.'),
  },
  (at, { gap }) => derive([...at, ...gap, pixelWidth(at)], patternHexagons),
);

/** What {@link bricks} takes. */
export interface BricksOptions extends PatternOptions {
  /** The width and the height of a brick with its mortar. One number makes squares. Default `[32, 16]`. */
  readonly size?: Scalar | Point;
  /** The width of the mortar, as a share of the height. Default 0.125. */
  readonly gap?: Scalar;
  /** How far each row lies to the right of the last, as a share of the width. With 0 it is a grid. Default 0.5. */
  readonly shift?: Scalar;
}

/** A wall: 1 on the bricks, and 0 on the mortar. */
export const bricks: (options?: BricksOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'bricks',
  'A wall: 1 on the bricks, and 0 on the mortar.',
  {
    size: {
      accepts: ['point', 'number'],
      default: [32, 16],
      min: 1e-6,
      unit: 'length',
      help: 'Of a brick with its mortar.',
    },
    gap: /* @__PURE__ */ shareOf(0.125, 'The width of the mortar, as a share of the height.'),
    shift: /* @__PURE__ */ shareOf(
      0.5,
      'How far each row lies to the right of the last, as a share of the width.',
    ),
  },
  (at, { size: [width, height = width], gap: [gap], shift }) => {
    const gapAlong = derive([gap, derive([height, width], fnDivide)], fnMultiply);
    return derive([...at, gapAlong, gap, ...shift, ...at.map(pixelChange)], patternBricks);
  },
);

/** What {@link truchet} takes. */
export interface TruchetOptions extends PatternOptions {
  /** The side of a tile. Default 16. */
  readonly size?: Scalar;
  /** The width of the lines, as a share of the size. Default 0.25. */
  readonly share?: Scalar;
  /** Each whole number gives another. Default 0. */
  readonly seed?: Scalar;
}

/** Winding lines, from square tiles of quarter circles that are turned at random. */
export const truchet: (options?: TruchetOptions) => Expression<'number'> = /* @__PURE__ */ pattern(
  'truchet',
  'Winding lines, from square tiles of quarter circles that are turned at random.',
  {
    size: /* @__PURE__ */ lengthOf(16, 'The side of a tile.'),
    share: /* @__PURE__ */ shareOf(0.25, 'The width of the lines, as a share of the size.'),
    seed: SEED,
  },
  (at, { share, seed }) => derive([...at, ...share, ...seed, pixelWidth(at)], patternTruchet),
);
