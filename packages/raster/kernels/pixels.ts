// Kernels that turn values into pixels. Colours are premultiplied.
import { paintOver } from '../../field/src/paint/compositing.ts';
import { edgeReach } from '../../field/src/paint/coverage.ts';
import { clamp, FAR, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';
import { probeOffset, searchOffset } from '../../scene/kernels/probes.ts';
import { ridgeOffset } from '../../scene/kernels/ridges.ts';

type U32 = number;

const offset: Vec2 = [0, 0];

/**
 * The column and the row of each lane, in rows of `width`.
 * @kernel
 */
export function gridPoints(lane: number, width: number, out: Vec2): void {
  const row = Math.floor((lane + 0.5) * (1 / width));
  out[0] = lane - row * width;
  out[1] = row;
}

/** @kernel */
export function movePoints(x: number, y: number, right: number, down: number, out: Vec2): void {
  out[0] = x + right;
  out[1] = y + down;
}

/**
 * A point from a pattern's origin, given that of the view's centre and how a step right and down moves it.
 * @kernel
 */
export function placePaint(
  x: number,
  y: number,
  centerX: number,
  centerY: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  out[0] = centerX + x * acrossX + y * downX;
  out[1] = centerY + x * acrossY + y * downY;
}

/**
 * A value and its slope in other units.
 * @kernel
 */
export function scaleField(value: number, slopeX: number, slopeY: number, factor: number, out: Vec3): void {
  out[0] = scaleValue(value, factor);
  out[1] = slopeX * factor;
  out[2] = slopeY * factor;
}

/** @kernel */
export function scaleValue(value: number, factor: number): number {
  return clamp(value * factor, -FAR, FAR);
}

/** @kernel */
export function addWeighted(sum: number, value: number, weight: number): number {
  return sum + value * weight;
}

/**
 * What was added to one colour to make another.
 * @kernel
 */
export function colorChange(
  r: number,
  g: number,
  b: number,
  a: number,
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  out: Vec4,
): void {
  out[0] = r - belowR;
  out[1] = g - belowG;
  out[2] = b - belowB;
  out[3] = a - belowA;
}

/**
 * The point up the slope (`side` 1) or down it (−1) that is level with the pixel's furthest corner.
 * @kernel
 */
export function probePoints(
  x: number,
  y: number,
  slopeX: number,
  slopeY: number,
  side: number,
  out: Vec2,
): void {
  probeOffset(slopeX, slopeY, side, 0, offset);
  out[0] = x + offset[0];
  out[1] = y + offset[1];
}

/**
 * The point to one `side` of a thin shape that no probe has seen.
 * @kernel
 */
export function searchPoints(
  x: number,
  y: number,
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  side: number,
  out: Vec2,
): void {
  searchOffset(value, slopeX, slopeY, inward, side, offset);
  out[0] = x + offset[0];
  out[1] = y + offset[1];
}

/**
 * One of the four probes that look for a ridge.
 * @kernel
 */
export function ridgePoints(x: number, y: number, index: number, out: Vec2): void {
  ridgeOffset(index, offset);
  out[0] = x + offset[0];
  out[1] = y + offset[1];
}

/** @kernel */
export function isInside(value: number): boolean {
  return value < 0;
}

/** @kernel */
export function isOffEdge(value: number, slopeX: number, slopeY: number): boolean {
  return Math.abs(value) >= edgeReach(slopeX, slopeY);
}

/** @kernel */
export function fill(value: number): number {
  return value;
}

/** @kernel */
export function fillColor(r: number, g: number, b: number, a: number, out: Vec4): void {
  out[0] = r;
  out[1] = g;
  out[2] = b;
  out[3] = a;
}

/**
 * Lays a colour over what is below it.
 * @kernel
 */
export function over(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  r: number,
  g: number,
  b: number,
  a: number,
  coverage: number,
  opacity: number,
  out: Vec4,
): void {
  paintOver(belowR, belowG, belowB, belowA, r, g, b, a, coverage * opacity, out);
}

function toByte(value: number): U32 {
  return clamp(value + 0.5, 0, 255) >>> 0;
}

/**
 * A colour as four bytes with straight alpha, red lowest.
 * @kernel
 */
export function packColor(r: number, g: number, b: number, a: number): U32 {
  // Colour under an alpha that rounds to zero would only be noise.
  const gain = a >= 0.5 / 255 ? 255 / a : 0;
  return toByte(r * gain) | (toByte(g * gain) << 8) | (toByte(b * gain) << 16) | (toByte(255 * a) << 24);
}

/** @kernel */
export function copyRows(first: number, second: number, third: number, fourth: number, out: Vec4): void {
  out[0] = first;
  out[1] = second;
  out[2] = third;
  out[3] = fourth;
}
