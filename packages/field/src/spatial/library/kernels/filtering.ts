// How patterns are antialiased. A pattern repeats once to a unit, and `pixel` is a pixel's width in those units.
// With a `pixel` of 0 it is hard. Where it is too fine to show, it fades to its mean.
import { maskCrisp, maskStripes } from '../../../paint/masks.ts';
import { clamp, fract, mix, smoothstep } from '../../../scalar.ts';

/**
 * A pattern's ink, which gives way to its mean as `coarseness` goes from ½ to 1.
 * @kernel
 */
export function fadeToMean(ink: number, mean: number, coarseness: number): number {
  if (coarseness <= 0.5) return clamp(ink, 0, 1);
  return clamp(mix(clamp(ink, 0, 1), mean, smoothstep(0.5, 1, coarseness)), 0, 1);
}

/**
 * Stripes that start at each whole `x` and fill `share` of the way to the next. `pixel` is a pixel's width, or 0.
 * @kernel
 */
export function patternStripes(x: number, share: number, pixel: number): number {
  const mean = clamp(share, 0, 1);
  // A tiny negative number has a `fract` of 1, by rounding.
  if (pixel <= 0) return fract(x) < mean || mean === 1 ? 1 : 0;
  return fadeToMean(maskStripes(x, 1, mean, Math.min(pixel, 1)), mean, pixel);
}

/**
 * Inks the share `tone` of a tile. A point's `rank` is the share of the tile that is inked before it, and `blur`, up
 * to 2, is how much that changes across a pixel on the edge. What the blur spreads past a rank of 0 or 1 is folded
 * back, so the mean is `tone` however small a dot or thin a gap may be.
 * @kernel
 */
export function inkByRank(rank: number, tone: number, blur: number): number {
  if (tone >= 1) return 1;
  if (blur <= 0) return rank < tone ? 1 : 0;
  return maskCrisp(rank - tone, blur) - maskCrisp(rank + tone, blur) + maskCrisp(2 - rank - tone, blur);
}
