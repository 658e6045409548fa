import { TINY, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';
import { FLATTEST, invertible, leastStretch } from '../../field/src/transforms/matrix.ts';

const safe: Vec4 = [0, 0, 0, 0];

/**
 * A point as seen by something that a matrix has mapped, and then the factor that brings its value back.
 * @kernel
 * @vector p x y
 * @vector linear a b c d
 */
export function throughMatrix(
  x: number,
  y: number,
  a: number,
  b: number,
  c: number,
  d: number,
  out: Vec3,
): void {
  invertible(a, b, c, d, safe);
  const area = safe[0] * safe[3] - safe[1] * safe[2];
  // An f32 may lose the nudge that made it invertible.
  const divisor = area === 0 ? TINY : area;
  out[0] = Math.min(Math.max((safe[3] * x - safe[2] * y) / divisor, -1e15), 1e15);
  out[1] = Math.min(Math.max((safe[0] * y - safe[1] * x) / divisor, -1e15), 1e15);
  out[2] = Math.max(leastStretch(safe[0], safe[1], safe[2], safe[3]), 1e-12);
}

/**
 * Like `throughMatrix`, for a factor along each axis.
 * @kernel
 * @vector p x y
 * @vector factor factorX factorY
 */
export function throughScale(x: number, y: number, factorX: number, factorY: number, out: Vec3): void {
  const sizeX = Math.max(Math.abs(factorX), FLATTEST);
  const sizeY = Math.max(Math.abs(factorY), FLATTEST);
  out[0] = (factorX < 0 ? -x : x) / sizeX;
  out[1] = (factorY < 0 ? -y : y) / sizeY;
  out[2] = Math.min(sizeX, sizeY);
}

/**
 * A point as seen by something whose x axis has been turned to a unit direction.
 * @kernel
 * @vector p x y
 * @vector axis cosine sine
 */
export function turnBack(x: number, y: number, cosine: number, sine: number, out: Vec2): void {
  out[0] = x * cosine + y * sine;
  out[1] = y * cosine - x * sine;
}

/**
 * A point times a matrix.
 * @kernel
 * @vector p x y
 * @vector linear a b c d
 */
export function mapPoint(x: number, y: number, a: number, b: number, c: number, d: number, out: Vec2): void {
  out[0] = x * a + y * c;
  out[1] = x * b + y * d;
}
