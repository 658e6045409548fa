import { clamp, TINY } from '../scalar.ts';

/**
 * How much of a pixel a straight edge leaves inside. `slope` is how much the value changes across one pixel.
 * @kernel
 */
export function edgeCoverage(value: number, slope: number): number {
  const ramp = Math.max(slope, TINY);
  return 0.5 - clamp(value, -ramp / 2, ramp / 2) / ramp;
}

/**
 * Coverage that allows for a second edge in the same pixel. `inward` and `outward` are the values half a pixel
 * down and up the slope. If the first is outside, the shape is thinner than the pixel; if the second is inside,
 * so is the gap.
 * @kernel
 */
export function thinCoverage(value: number, slope: number, inward: number, outward: number): number {
  const ramp = Math.max(slope, TINY);
  const pastShape = clamp(inward, 0, ramp) / ramp;
  const pastGap = clamp(-outward, 0, ramp) / ramp;
  return clamp(edgeCoverage(value, slope) - pastShape + pastGap, 0, 1);
}
