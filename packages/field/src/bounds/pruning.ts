// The rules by which both tiled renderers leave operands out of a tile. A value's *margin* is how far it can stray
// within the tile. An operator's *reach* is the value above which an operand can no longer change the picture: it
// starts as that of the paint, and each operator on the way down adds to it.
import { blendMargin } from '../blends/margin.ts';
import type { Vec3 } from '../scalar.ts';

/** The error that pruning may make in a picture, in pixels. */
export const PRUNING_TOLERANCE = 1 / 255;

/**
 * The value above which some paint is empty, that below which it is uniform, and its reach. The paint goes `outside` and
 * `inside` the edge, and covers a band of pixels besides. `slope` is the most that the value changes across a pixel.
 * @kernel
 */
export function paintLevels(
  outside: number,
  inside: number,
  fromPixels: number,
  toPixels: number,
  slope: number,
  out: Vec3,
): void {
  const empty = outside + slope * Math.max(toPixels, 0);
  const uniform = -inside + slope * Math.min(fromPixels, 0);
  out[0] = empty;
  out[1] = uniform;
  // Antialiasing reads values up to a pixel's diagonal further out.
  out[2] = Math.max(empty, -uniform) + Math.SQRT2 * slope;
}

/**
 * What a blend adds to the reach: `blendMargin`, for no finer a tolerance than an f32 can hold of `k`.
 * @kernel
 */
export function blendReach(
  k: number,
  support: number,
  fade: number,
  operands: number,
  tolerance: number,
): number {
  return blendMargin(k, support, fade, operands, Math.max(tolerance, 1e-7 * k));
}

/**
 * A blend's other operand, signed so that the lesser of the two wins. The sign is the `resultSign` of `signsOf`.
 * @kernel
 */
export function rivalValue(other: number, resultSign: number): number {
  return resultSign === 0 ? Math.abs(other) : resultSign * other;
}

/**
 * Whether a blend can do without an operand all over a tile, because that is out of reach or further than `support`
 * behind the other one (Barbier et al., "Lipschitz Pruning", 2025). The signs are those of `signsOf`.
 * @kernel
 */
export function isNeedless(
  operand: number,
  margin: number,
  other: number,
  otherMargin: number,
  operandSign: number,
  resultSign: number,
  support: number,
  reach: number,
): boolean {
  const lead = operandSign * operand - rivalValue(other, resultSign);
  return lead > support + margin + otherMargin || operand - margin > reach;
}
