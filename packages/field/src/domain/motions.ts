import { hypot, type Vec2 } from '../scalar.ts';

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
