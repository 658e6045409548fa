import { hypot, type Vec2 } from '../scalar.ts';
import { sdHalfPlane } from '../shapes/half-plane.ts';

/**
 * The most that a shear of this slope stretches any direction.
 * @kernel
 */
export function shearStretch(slope: number): number {
  return Math.abs(slope) / 2 + hypot(1, slope / 2);
}

/**
 * A point as seen by something that has been turned clockwise about the origin.
 * @kernel
 * @vector p x y
 */
export function opRotate(x: number, y: number, angle: number, out: Vec2): void {
  const cosine = Math.cos(angle);
  const sine = Math.sin(angle);
  out[0] = x * cosine + y * sine;
  out[1] = y * cosine - x * sine;
}

/**
 * A point's image in a mirror: the line whose points lie `offset` along the normal, which may have any length.
 * @kernel
 * @vector p x y
 * @vector normal normalX normalY
 */
export function opReflect(
  x: number,
  y: number,
  normalX: number,
  normalY: number,
  offset: number,
  out: Vec2,
): void {
  const across = 2 * sdHalfPlane(x, y, normalX, normalY, offset);
  out[0] = x - across * sdHalfPlane(1, 0, normalX, normalY, 0);
  out[1] = y - across * sdHalfPlane(0, 1, normalX, normalY, 0);
}
