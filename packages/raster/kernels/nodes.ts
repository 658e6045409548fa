// Kernels that walk a tree. Like every file in this folder, it is compiled at build time and never imported.
import { colorShare } from '../../field/src/blends/color.ts';
import { mixColors } from '../../field/src/paint/compositing.ts';
import type { Vec2, Vec3, Vec4 } from '../../field/src/scalar.ts';

const placed: Vec2 = [0, 0];
const local: Vec3 = [0, 0, 0];

/** Each shape's kernel takes the place of this one, and brings its own arguments. */
function shapeValue(x: number, y: number): number {
  return x + y;
}

/** Each shape's derivative takes the place of this one. */
function shapeDual(x: number, y: number, out: Vec3): void {
  out[0] = x + y;
  out[1] = 1;
  out[2] = 1;
}

/**
 * A shape's value in world units, at a point in pixels from the view's centre.
 * @kernel
 */
export function placedValue(
  x: number,
  y: number,
  originX: number,
  originY: number,
  rightX: number,
  rightY: number,
  downX: number,
  downY: number,
  scale: number,
): number {
  placePoints(x, y, originX, originY, rightX, rightY, downX, downY, placed);
  return scale * shapeValue(placed[0], placed[1]);
}

/**
 * The same for a shape whose axes lie along the view's, as most do. For any other, `placePoints` goes first.
 * @kernel
 */
export function alignedValue(
  x: number,
  y: number,
  originX: number,
  originY: number,
  rightX: number,
  _rightY: number,
  _downX: number,
  downY: number,
  scale: number,
): number {
  return scale * shapeValue(originX + rightX * x, originY + downY * y);
}

/**
 * A point in a shape's own coordinates.
 * @kernel
 */
export function placePoints(
  x: number,
  y: number,
  originX: number,
  originY: number,
  rightX: number,
  rightY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  out[0] = originX + rightX * x + downX * y;
  out[1] = originY + rightY * x + downY * y;
}

/**
 * The value of a shape at any angle, and its change per pixel.
 * @kernel
 */
export function placedDual(
  x: number,
  y: number,
  originX: number,
  originY: number,
  rightX: number,
  rightY: number,
  downX: number,
  downY: number,
  scale: number,
  out: Vec3,
): void {
  placePoints(x, y, originX, originY, rightX, rightY, downX, downY, placed);
  shapeDual(placed[0], placed[1], local);
  out[0] = scale * local[0];
  out[1] = scale * (local[1] * rightX + local[2] * rightY);
  out[2] = scale * (local[1] * downX + local[2] * downY);
}

/** Each warp's spread takes the place of this one. */
function warpSpread(x: number, y: number, radius: number): number {
  return x + y + radius;
}

/**
 * How far apart a warp can take points within a radius, which is in the warp's own units.
 * @kernel
 */
export function placedSpread(
  x: number,
  y: number,
  radius: number,
  originX: number,
  originY: number,
  rightX: number,
  rightY: number,
  downX: number,
  downY: number,
  _scale: number,
): number {
  placePoints(x, y, originX, originY, rightX, rightY, downX, downY, placed);
  return warpSpread(placed[0], placed[1], radius);
}

/**
 * The lesser of two values, with its gradient.
 * @kernel
 */
export function keepLeast(
  a: number,
  aX: number,
  aY: number,
  b: number,
  bX: number,
  bY: number,
  out: Vec3,
): void {
  out[0] = Math.min(a, b);
  out[1] = b < a ? bX : aX;
  out[2] = b < a ? bY : aY;
}

/**
 * A value and its gradient, negated where `crossing` is not 0.
 * @kernel
 */
export function flipWhere(value: number, slopeX: number, slopeY: number, crossing: number, out: Vec3): void {
  const sign = crossing === 0 ? 1 : -1;
  out[0] = sign * value;
  out[1] = sign * slopeX;
  out[2] = sign * slopeY;
}

/**
 * The leaf that stands for an empty list.
 * @kernel
 */
export function constantShape(_x: number, _y: number, value: number): number {
  return value;
}

/**
 * The chain rule: an operator's value and gradient, from its derivatives and its operands' gradients.
 * @kernel
 */
export function chain(
  value: number,
  byLeft: number,
  byRight: number,
  leftX: number,
  leftY: number,
  rightX: number,
  rightY: number,
  out: Vec3,
): void {
  out[0] = value;
  out[1] = byLeft * leftX + byRight * rightX;
  out[2] = byLeft * leftY + byRight * rightY;
}

/**
 * The colour of a blend, from the colours and values of its operands and its derivative by the right one.
 * @kernel
 */
export function joinColors(
  r: number,
  g: number,
  b: number,
  a: number,
  rightR: number,
  rightG: number,
  rightB: number,
  rightA: number,
  left: number,
  right: number,
  weight: number,
  rule: number,
  out: Vec4,
): void {
  mixColors(r, g, b, a, rightR, rightG, rightB, rightA, colorShare(left, right, weight, rule), out);
}

/** @kernel */
export function copy(value: number): number {
  return value;
}
