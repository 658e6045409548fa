// A symmetric shape needs only one of its like parts, once the point is folded into that part.
import type { Vec2 } from '../../scalar.ts';

/**
 * Folds a point between the x axis and the diagonal.
 * @vector p x y
 */
export function foldOctant(x: number, y: number, out: Vec2): void {
  // On the diagonal, max and min would both take their slope from x.
  const isWide = Math.abs(x) >= Math.abs(y);
  out[0] = Math.abs(isWide ? x : y);
  out[1] = Math.abs(isWide ? y : x);
}

/**
 * How far a point lies along the axis at an angle, and how far to either side of it.
 * @vector p x y
 */
export function foldAbout(x: number, y: number, angle: number, out: Vec2): void {
  const axisX = Math.cos(angle);
  const axisY = Math.sin(angle);
  out[0] = x * axisX + y * axisY;
  out[1] = Math.abs(y * axisX - x * axisY);
}

/**
 * Folds a point about the nearest of `count` spokes, one of which points up. After Inigo Quilez.
 * @vector p x y
 */
export function foldSpokes(x: number, y: number, count: number, out: Vec2): void {
  const sector = (2 * Math.PI) / count;
  foldAbout(-y, x, sector * Math.floor(Math.atan2(x, -y) / sector + 0.5), out);
}
