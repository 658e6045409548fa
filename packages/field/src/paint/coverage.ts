import { clamp } from '../scalar.ts';
import { maskHard } from './masks.ts';

/**
 * How much the value differs between a pixel's centre and its furthest corner. A pixel whose value is nearer to
 * zero than this is on the edge. `slope` is the change from one pixel to the next, right and down.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function edgeReach(slopeX: number, slopeY: number): number {
  return (Math.abs(slopeX) + Math.abs(slopeY)) / 2;
}

/**
 * The area of a square pixel that a straight edge leaves inside. The edge cuts off a triangle at a corner, and a
 * trapezoid nearer to the centre.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function edgeCoverage(value: number, slopeX: number, slopeY: number): number {
  const steep = Math.max(Math.abs(slopeX), Math.abs(slopeY));
  const gentle = Math.min(Math.abs(slopeX), Math.abs(slopeY));
  const toCorner = edgeReach(slopeX, slopeY) - Math.abs(value);
  if (toCorner <= 0) return value < 0 ? 1 : 0;
  const cutOff =
    toCorner < gentle ? (toCorner / steep) * (toCorner / gentle) * 0.5 : 0.5 - Math.abs(value) / steep;
  return value < 0 ? 1 - cutOff : cutOff;
}

/**
 * Coverage that allows for a second edge in the same pixel. `inward` and `outward` are the values at
 * `∓ slope · edgeReach / |slope|²` pixels from the centre, level with the corners. If the first is outside, the
 * shape is thinner than the pixel; if the second is inside, so is the gap.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function thinCoverage(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
): number {
  const reach = edgeReach(slopeX, slopeY);
  const pastShape = edgeCoverage(reach - inward, slopeX, slopeY);
  const pastGap = edgeCoverage(reach + outward, slopeX, slopeY);
  return clamp(edgeCoverage(value, slopeX, slopeY) - pastShape + pastGap, 0, 1);
}

/**
 * Coverage of any pixel, on an edge or not. Off the edge, `inward` and `outward` are ignored.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function probedCoverage(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
): number {
  if (Math.abs(value) >= edgeReach(slopeX, slopeY)) return maskHard(value);
  return thinCoverage(value, slopeX, slopeY, inward, outward);
}
