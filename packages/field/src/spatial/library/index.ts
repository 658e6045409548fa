export { type CosinePaletteOptions, colorRamp, cosinePalette } from './colors.ts';
export { crispMask, hardMask, type SoftMaskOptions, softMask, stripeMask } from './masks.ts';
export {
  type CellularNoiseOptions,
  cellularNoise,
  type FractalNoiseOptions,
  fractalNoise,
  type GradientNoiseOptions,
  gradientNoise,
  random,
} from './noises.ts';
export type { PatternOptions, SampledOptions } from './placing.ts';
export {
  type RingsOptions,
  rings,
  type StripeMaskOptions,
  type StripesOptions,
  stripes,
  type WedgesOptions,
  wedges,
} from './stripes.ts';
export {
  type BricksOptions,
  bricks,
  type CheckersOptions,
  checkers,
  type DotsOptions,
  dots,
  type HexagonsOptions,
  hexagons,
  type TruchetOptions,
  truchet,
} from './tiles.ts';
export { type DitherOptions, dither, type HalftoneOptions, halftone } from './tones.ts';
