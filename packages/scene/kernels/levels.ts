// A pass paints between two levels of its field, which are the sides of its stroke if it has one.
import { edgeReach } from '../../field/src/paint/coverage.ts';
import { clamp, hypot, type Vec2 } from '../../field/src/scalar.ts';

/**
 * The values at a stroke's inner and outer side. Each is a length plus some pixels, which the slope measures.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector lengths inner outer
 * @vector pixels innerPixels outerPixels
 */
export function strokeLevels(
  slopeX: number,
  slopeY: number,
  inner: number,
  outer: number,
  innerPixels: number,
  outerPixels: number,
  out: Vec2,
): void {
  const pixelWidth = hypot(slopeX, slopeY);
  out[0] = inner + innerPixels * pixelWidth;
  out[1] = outer + outerPixels * pixelWidth;
}

/**
 * Whether `strokeCoverage` reads its two probes at this pixel.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector levels inner outer
 */
export function strokeNeedsProbes(
  value: number,
  slopeX: number,
  slopeY: number,
  inner: number,
  outer: number,
  softness: number,
): boolean {
  const reach = edgeReach(slopeX, slopeY);
  const toEdge = Math.abs(value - clamp(0, inner, outer));
  return softness < 2 * reach && Math.min(Math.abs(value - inner), Math.abs(value - outer), toEdge) < reach;
}
