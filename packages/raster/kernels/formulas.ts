// Kernels that go around a formula's own, at run time. The first three give one coordinate of the point that it is
// read at: as a value, with its change per pixel, or as a range. The others finish its result.
import { rangeAbout } from '../../field/src/bounds/ranges.ts';
import { clamp, FAR, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

/** @kernel */
export function axisValue(x: number, y: number, origin: number, right: number, down: number): number {
  return origin + right * x + down * y;
}

/** @kernel */
export function axisDual(
  x: number,
  y: number,
  xRight: number,
  xDown: number,
  yRight: number,
  yDown: number,
  origin: number,
  right: number,
  down: number,
  out: Vec3,
): void {
  out[0] = axisValue(x, y, origin, right, down);
  out[1] = right * xRight + down * yRight;
  out[2] = right * xDown + down * yDown;
}

/**
 * The least and the greatest that it is in a box, with room for the rounding of `axisValue`.
 * @kernel
 */
export function axisRange(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  origin: number,
  right: number,
  down: number,
  out: Vec2,
): void {
  const middle = axisValue(x, y, origin, right, down);
  const half = Math.abs(right) * halfWidth + Math.abs(down) * halfHeight;
  const margin = half + 4e-7 * (Math.abs(origin) + Math.abs(right * x) + Math.abs(down * y) + half);
  out[0] = clamp(middle - margin, -FAR, FAR);
  out[1] = clamp(middle + margin, -FAR, FAR);
}

/**
 * A value and its gradient in other units. A slope that is no number, as a root's at 0 may be, counts as none.
 * @kernel
 */
export function scaleDual(value: number, slopeX: number, slopeY: number, factor: number, out: Vec3): void {
  out[0] = value * factor;
  out[1] = Math.abs(slopeX) < FAR ? slopeX * factor : 0;
  out[2] = Math.abs(slopeY) < FAR ? slopeY * factor : 0;
}

/** @kernel */
export function scaleNumber(value: number, factor: number): number {
  return value * factor;
}

/**
 * An interval in other units, as a middle and a margin.
 * @kernel
 */
export function scaleInterval(low: number, high: number, factor: number, out: Vec2): void {
  rangeAbout(low * factor, high * factor, out);
}

/**
 * A straight colour that may be out of range, premultiplied.
 * @kernel
 */
export function tintColor(r: number, g: number, b: number, a: number, _scale: number, out: Vec4): void {
  const alpha = clamp(a, 0, 1);
  out[0] = clamp(r, 0, 1) * alpha;
  out[1] = clamp(g, 0, 1) * alpha;
  out[2] = clamp(b, 0, 1) * alpha;
  out[3] = alpha;
}
