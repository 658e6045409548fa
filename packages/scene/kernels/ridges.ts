// Where two slopes of a field meet in a ridge, a bevel's light and a lens's bend jump. Four probes at a pixel's
// corners find the slope on the far side of the ridge and its share of the pixel, so that paint can mix the two sides.

import { paintLight, paintNormal } from '../../field/src/paint/bevel.ts';
import { mixColors } from '../../field/src/paint/compositing.ts';
import { edgeReach } from '../../field/src/paint/coverage.ts';
import { clamp, mix, TINY, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

/** A ridge that turns the mean slope by less than this share of it is not seen. */
const FAINTEST = 0.004;

/** Under a zoom that makes a slope this many pixels wide, the probes would differ mostly by rounding. */
const WIDEST = 2000;

/**
 * Whether a pixel is on a slope that runs from the edge down to −`inside`.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function mayHaveRidge(value: number, slopeX: number, slopeY: number, inside: number): boolean {
  const reach = edgeReach(slopeX, slopeY);
  return value < reach && value > -inside - reach && inside < 2 * WIDEST * reach;
}

/**
 * Where a probe is. From 0 to 3 they are at the top left, the bottom right, the bottom left and the top right.
 * @kernel
 */
export function ridgeOffset(index: number, out: Vec2): void {
  out[0] = index === 0 || index === 2 ? -0.5 : 0.5;
  out[1] = index === 0 || index === 3 ? -0.5 : 0.5;
}

/**
 * What a ridge adds to the change along one diagonal, which the slope says is `expected`.
 * A ridge passes one side only. So it shows in both the sum and the difference of the probes, and a curve does not.
 */
function excessAlong(value: number, expected: number, before: number, after: number): number {
  const bend = Math.abs(before - value + (after - value));
  return clamp(after - before - expected, -bend, bend);
}

/**
 * The slope beyond a ridge, and its share of the pixel. The probes give only their product. To part them, the two
 * slopes are taken to be as steep as each other, as a distance's are.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector falling topLeft bottomRight
 * @vector rising bottomLeft topRight
 */
export function findRidge(
  value: number,
  slopeX: number,
  slopeY: number,
  topLeft: number,
  bottomRight: number,
  bottomLeft: number,
  topRight: number,
  out: Vec3,
): void {
  const falling = excessAlong(value, slopeX + slopeY, topLeft, bottomRight);
  const rising = excessAlong(value, slopeX - slopeY, bottomLeft, topRight);
  // In units of the reach, so that a tiny slope's square does not vanish.
  const reach = Math.max(edgeReach(slopeX, slopeY), TINY);
  const turnX = clamp((falling + rising) / (2 * reach), -4, 4);
  const turnY = clamp((falling - rising) / (2 * reach), -4, 4);
  const turn = Math.max(turnX * turnX + turnY * turnY, FAINTEST * FAINTEST);
  const share = turn / (2 * Math.max(-(turnX * (slopeX / reach) + turnY * (slopeY / reach)), turn));
  out[0] = slopeX + (turnX * reach) / share;
  out[1] = slopeY + (turnY * reach) / share;
  // Past two corners lies a trapezoid, which grows evenly. Past one lies a triangle, which grows as a square.
  const balance =
    Math.min(Math.abs(falling), Math.abs(rising)) / Math.max(Math.abs(falling), Math.abs(rising), TINY);
  out[2] = turn > FAINTEST * FAINTEST ? share * mix(2 * share, 1, balance) : 0;
}

const near: Vec4 = [0, 0, 0, 0];
const far: Vec4 = [0, 0, 0, 0];

/**
 * `paintLight` on both sides of a ridge.
 * @kernel
 * @vector color r g b a
 * @vector normal normalX normalY normalZ
 * @vector farNormal farX farY farZ
 * @vector light lightX lightY lightZ
 * @vector highlight highR highG highB highA
 * @vector shade shadeR shadeG shadeB shadeA
 */
export function lightRidge(
  r: number,
  g: number,
  b: number,
  a: number,
  normalX: number,
  normalY: number,
  normalZ: number,
  farX: number,
  farY: number,
  farZ: number,
  farShare: number,
  lightX: number,
  lightY: number,
  lightZ: number,
  highR: number,
  highG: number,
  highB: number,
  highA: number,
  shadeR: number,
  shadeG: number,
  shadeB: number,
  shadeA: number,
  out: Vec4,
): void {
  // biome-ignore format: one line for each side shows that only the normal differs
  paintLight(r, g, b, a, normalX, normalY, normalZ, lightX, lightY, lightZ, highR, highG, highB, highA, shadeR, shadeG, shadeB, shadeA, near);
  // biome-ignore format: as above
  paintLight(r, g, b, a, farX, farY, farZ, lightX, lightY, lightZ, highR, highG, highB, highA, shadeR, shadeG, shadeB, shadeA, far);
  mixColors(near[0], near[1], near[2], near[3], far[0], far[1], far[2], far[3], farShare, out);
}

/**
 * `paintNormal` on both sides of a ridge.
 * @kernel
 * @vector normal normalX normalY normalZ
 * @vector farNormal farX farY farZ
 */
export function mapRidge(
  normalX: number,
  normalY: number,
  normalZ: number,
  farX: number,
  farY: number,
  farZ: number,
  farShare: number,
  out: Vec4,
): void {
  paintNormal(mix(normalX, farX, farShare), mix(normalY, farY, farShare), mix(normalZ, farZ, farShare), out);
}
