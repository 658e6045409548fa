// Each kind of gradient gives a position, which runs from 0 to 1 through the stops, and its change across a pixel.
import { fract, hypot, type Vec2, type Vec4 } from '../scalar.ts';
import { maskCrisp } from './masks.ts';

/** A gradient is never shorter than this, so that even the empty field's position fits an f32. */
const LEAST_SPAN = 1e-12;
/** As a share of the radius. From the rim or beyond, the circles would not cover the plane. */
const FARTHEST_FOCUS = 0.99;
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
 * The position from `focus` out to an ellipse about the origin, and its change across a pixel of the given size.
 * `axis` is the unit direction of the first radius.
 * @kernel
 * @vector p x y
 * @vector radii radiusX radiusY
 * @vector axis axisX axisY
 * @vector focus focusX focusY
 */
export function gradientRadial(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  axisX: number,
  axisY: number,
  focusX: number,
  focusY: number,
  pixel: number,
  out: Vec2,
): void {
  // The ellipse is squeezed to a circle of its lesser radius, so that no length grows.
  const span = Math.max(Math.min(radiusX, radiusY), LEAST_SPAN);
  const squeezeX = span / Math.max(radiusX, span);
  const squeezeY = span / Math.max(radiusY, span);
  const focusAlong = (focusX * axisX + focusY * axisY) * squeezeX;
  const focusAcross = (focusY * axisX - focusX * axisY) * squeezeY;
  const reach = Math.max(span, hypot(focusAlong, focusAcross) / FARTHEST_FOCUS);
  const shiftX = focusAlong / reach;
  const shiftY = focusAcross / reach;
  const along = (x * axisX + y * axisY) * squeezeX - shiftX * span;
  const across = (y * axisX - x * axisY) * squeezeY - shiftY * span;
  // The circles grow from the focus as their centres slide to the origin. One of them meets the point.
  const room = 1 - shiftX * shiftX - shiftY * shiftY;
  const lean = along * shiftX + across * shiftY;
  const root = Math.sqrt(lean * lean + room * (along * along + across * across));
  const radius = (lean + root) / room;
  const slope = hypot((along + radius * shiftX) * squeezeX, (across + radius * shiftY) * squeezeY);
  out[0] = radius / span;
  out[1] = (pixel / span) * (Math.max(slope, LEAST_SPAN) / Math.max(root, LEAST_SPAN));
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
