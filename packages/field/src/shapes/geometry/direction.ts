import { hypot, type Vec3 } from '../../scalar.ts';

/**
 * A vector's unit x and y, and then its length. One of no length points along x.
 * @vector v x y
 */
export function direction(x: number, y: number, out: Vec3): void {
  const magnitude = hypot(x, y);
  out[0] = magnitude > 0 ? x / magnitude : 1;
  out[1] = magnitude > 0 ? y / magnitude : 0;
  out[2] = magnitude;
}
