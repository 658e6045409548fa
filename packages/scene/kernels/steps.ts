// The kernels of those steps that no public kernel serves as it is. Colours are premultiplied.
import { bevelHeight, bevelNormal } from '../../field/src/paint/bevel.ts';
import { paintOver } from '../../field/src/paint/compositing.ts';
import { paintDistanceBands } from '../../field/src/paint/distance.ts';
import { maskGlow } from '../../field/src/paint/glow.ts';
import { hypot, TINY, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

/**
 * Lays a glow over a colour. It starts where the value is `edge`.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector slope slopeX slopeY
 * @vector color r g b a
 */
export function glowOver(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  value: number,
  slopeX: number,
  slopeY: number,
  edge: number,
  radius: number,
  falloff: number,
  r: number,
  g: number,
  b: number,
  a: number,
  out: Vec4,
): void {
  const strength = maskGlow(value, slopeX, slopeY, edge, radius, falloff);
  paintOver(belowR, belowG, belowB, belowA, r, g, b, a, strength, out);
}

/**
 * Lays a shadow's colour over another wherever that is not `lit`.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 */
export function shadeUnlit(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  lit: number,
  r: number,
  g: number,
  b: number,
  a: number,
  out: Vec4,
): void {
  paintOver(belowR, belowG, belowB, belowA, r, g, b, a, 1 - lit, out);
}

/**
 * The sum of four numbers, each times its weight.
 * @kernel
 * @vector values r g b a
 * @vector weights ofR ofG ofB ofA
 */
export function weigh(
  r: number,
  g: number,
  b: number,
  a: number,
  ofR: number,
  ofG: number,
  ofB: number,
  ofA: number,
): number {
  return r * ofR + g * ofG + b * ofB + a * ofA;
}

/**
 * Adds `amount` of a change to four numbers.
 * @kernel
 * @vector values r g b a
 * @vector change changeR changeG changeB changeA
 */
export function addShare(
  r: number,
  g: number,
  b: number,
  a: number,
  amount: number,
  changeR: number,
  changeG: number,
  changeB: number,
  changeA: number,
  out: Vec4,
): void {
  out[0] = r + changeR * amount;
  out[1] = g + changeG * amount;
  out[2] = b + changeB * amount;
  out[3] = a + changeA * amount;
}

/**
 * Leaves `amount` of a colour.
 * @kernel
 * @vector color r g b a
 */
export function fadeColor(r: number, g: number, b: number, a: number, amount: number, out: Vec4): void {
  out[0] = r * amount;
  out[1] = g * amount;
  out[2] = b * amount;
  out[3] = a * amount;
}

/**
 * A field's gradient, from its slope. `pixel` is how a step right (xy) and down (zw) moves a point.
 * @vector slope slopeX slopeY
 * @vector pixel acrossX acrossY downX downY
 */
export function gradientOfSlope(
  slopeX: number,
  slopeY: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  // The slope is the gradient times the pixel's matrix. That is scaled before it is inverted, or its area could vanish.
  const size = Math.max(Math.abs(acrossX), Math.abs(acrossY), Math.abs(downX), Math.abs(downY), TINY);
  const area = acrossX * (downY / size) - acrossY * (downX / size);
  out[0] = area === 0 ? 0 : (slopeX * (downY / size) - slopeY * (acrossY / size)) / area;
  out[1] = area === 0 ? 0 : (slopeY * (acrossX / size) - slopeX * (downX / size)) / area;
}

const gradient: Vec2 = [0, 0];

/**
 * The normal of a bevel that starts where the value is `edge`.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector pixel acrossX acrossY downX downY
 */
export function bevelSurface(
  value: number,
  slopeX: number,
  slopeY: number,
  edge: number,
  width: number,
  profile: number,
  steepness: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec3,
): void {
  gradientOfSlope(slopeX, slopeY, acrossX, acrossY, downX, downY, gradient);
  bevelNormal(value - edge, gradient[0], gradient[1], hypot(slopeX, slopeY), width, profile, steepness, out);
}

/**
 * The height of a bevel that starts where the value is `edge`, as an opaque grey.
 * @kernel
 */
export function bevelHeightMap(value: number, edge: number, width: number, profile: number, out: Vec4): void {
  const height = bevelHeight(value - edge, width, profile);
  out[0] = height;
  out[1] = height;
  out[2] = height;
  out[3] = 1;
}

/**
 * The distance view, at the `usualScale` if its own is 0.
 * @kernel
 * @vector inside insideR insideG insideB insideA
 * @vector outside outsideR outsideG outsideB outsideA
 * @vector edge edgeR edgeG edgeB edgeA
 */
export function distanceColor(
  value: number,
  scale: number,
  spacing: number,
  insideR: number,
  insideG: number,
  insideB: number,
  insideA: number,
  outsideR: number,
  outsideG: number,
  outsideB: number,
  outsideA: number,
  edgeR: number,
  edgeG: number,
  edgeB: number,
  edgeA: number,
  usualScale: number,
  out: Vec4,
): void {
  paintDistanceBands(
    value,
    scale > 0 ? scale : usualScale,
    spacing,
    insideR,
    insideG,
    insideB,
    insideA,
    outsideR,
    outsideG,
    outsideB,
    outsideA,
    edgeR,
    edgeG,
    edgeB,
    edgeA,
    out,
  );
}
