// Each kind of gradient gives a position, which runs from 0 to 1 through the stops, and its change across a pixel.
import { fract, hypot, type Vec2, type Vec4 } from '../scalar.ts';
import { maskCrisp } from './masks.ts';

/** A gradient is never shorter than this, so that even the empty field's position fits an f32. */
const LEAST_SPAN = 1e-12;
const TURN = 2 * Math.PI;

/**
 * The position along `axis` from the origin, and its change across a pixel of the given size.
 * @kernel
 * @vector p x y
 * @vector axis axisX axisY
 */
export function gradientLinear(
  x: number,
  y: number,
  axisX: number,
  axisY: number,
  pixel: number,
  out: Vec2,
): void {
  const span = Math.max(hypot(axisX, axisY), LEAST_SPAN);
  out[0] = (x * (axisX / span) + y * (axisY / span)) / span;
  out[1] = pixel / span;
}

/**
 * The position from the origin out to `radius`, and its change across a pixel of the given size.
 * @kernel
 * @vector p x y
 */
export function gradientRadial(x: number, y: number, radius: number, pixel: number, out: Vec2): void {
  const span = Math.max(radius, LEAST_SPAN);
  out[0] = hypot(x, y) / span;
  out[1] = pixel / span;
}

/**
 * The share of a clockwise turn about the origin from the angle `start`, and its change across a pixel of the given size.
 * @kernel
 * @vector p x y
 */
export function gradientConic(x: number, y: number, start: number, pixel: number, out: Vec2): void {
  out[0] = fract((Math.atan2(y, x) - start) / TURN);
  out[1] = pixel / Math.max(TURN * hypot(x, y), pixel, LEAST_SPAN);
}

/**
 * The position of a field's value between `start` and `end`, and its change across a pixel.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function gradientRamp(
  value: number,
  slopeX: number,
  slopeY: number,
  start: number,
  end: number,
  out: Vec2,
): void {
  const span = Math.max(Math.abs(end - start), LEAST_SPAN);
  out[0] = (end < start ? start - value : value - start) / span;
  out[1] = hypot(slopeX, slopeY) / span;
}

/**
 * Takes a gradient's colour on from one stop to the next, which differs from it by `change`. Start with the first
 * stop's colour, and call this for each other. Stops less than a pixel apart give an antialiased step.
 * @kernel
 * @vector color r g b a
 * @vector position along perPixel
 * @vector change changeR changeG changeB changeA
 */
export function gradientStop(
  r: number,
  g: number,
  b: number,
  a: number,
  along: number,
  perPixel: number,
  previous: number,
  next: number,
  changeR: number,
  changeG: number,
  changeB: number,
  changeA: number,
  out: Vec4,
): void {
  const share = maskCrisp((previous + next) / 2 - along, Math.max(next - previous, perPixel));
  out[0] = r + changeR * share;
  out[1] = g + changeG * share;
  out[2] = b + changeB * share;
  out[3] = a + changeA * share;
}
