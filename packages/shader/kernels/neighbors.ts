import type { Vec2 } from '../../field/src/scalar.ts';

/**
 * One of the four points at which `normalize` takes its slope: left, right, above and below.
 * @kernel
 * @vector p x y
 */
export function neighborAt(x: number, y: number, index: number, step: number, out: Vec2): void {
  out[0] = index < 2 ? x + (2 * index - 1) * step : x;
  out[1] = index < 2 ? y : y + (2 * index - 5) * step;
}
