import { shape } from '../shape.ts';
import { besideCurve, bracketedStep, FOOT_TOLERANCE, held, SETTLED } from './nearest.ts';

/**
 * A box whose corners are quarters of the superellipse |x|ⁿ + |y|ⁿ = radiusⁿ, as large as fit, for n ≥ 2.
 * In one octant the ray (ray, 1) meets that curve where its normal is (rayⁿ⁻¹, 1). Newton's method finds the ray
 * whose normal passes through the point.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdSquircle(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  exponent: number,
): number {
  const radius = Math.min(halfWidth, halfHeight);
  const cornerX = Math.abs(x) - (halfWidth - radius);
  const cornerY = Math.abs(y) - (halfHeight - radius);
  const isUpright = cornerX < cornerY;
  const aside = isUpright ? cornerX : cornerY;
  const outward = isUpright ? cornerY : cornerX;
  if (aside <= 0) return outward - radius;

  const power = Math.max(exponent, 2);
  let low = 0;
  let high = 1;
  let guess = aside / Math.max(radius, outward);
  for (let step = 0; step < 32; step++) {
    const last = guess;
    const bend = guess ** (power - 2);
    const tilt = bend * guess;
    const sum = 1 + tilt * guess;
    const height = radius * sum ** (-1 / power);
    const miss = height * guess - aside - tilt * (height - outward);
    const slope = (height * (1 + tilt * tilt)) / sum - (power - 1) * bend * (height - outward);
    // Past the nearest point the miss falls again, to zero for a point on the diagonal.
    if (miss < 0 && slope > 0) low = guess;
    else high = guess;
    guess = bracketedStep(guess, miss, slope, low, high);
    if (Math.abs(guess - last) < SETTLED) break;
  }
  const ray = held(guess);
  const footTilt = ray ** (power - 1);
  const footHeight = radius * (1 + footTilt * ray) ** (-1 / power);
  return besideCurve(
    aside - footHeight * ray,
    outward - footHeight,
    -radius,
    radius * footTilt,
    FOOT_TOLERANCE,
  );
}

/**
 * A box with superelliptic corners, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function squircleShape(x: number, y: number, width: number, height: number, exponent: number): number {
  return sdSquircle(x, y, width / 2, height / 2, exponent);
}

/** A shape between a circle and a square. Exact. */
export const squircle = /* @__PURE__ */ shape({
  name: 'squircle',
  help: 'A shape between a circle and a square.',
  options: {
    size: {
      default: [100, 100],
      min: 0,
      uniform: true,
      unit: 'length',
      help: 'Full width and height. If they differ, the corners keep their shape and straight sides join them.',
    },
    exponent: {
      default: 4,
      min: 2,
      max: 32,
      optional: true,
      unit: 'ratio',
      help: 'The n of |x|ⁿ + |y|ⁿ = 1. At 2 it is a circle, and higher is squarer.',
    },
  },
  kernel: squircleShape,
  extent(dx, dy, width, height, exponent) {
    const radius = Math.min(width, height) / 2;
    const dual = exponent / (exponent - 1);
    const corner = radius * (Math.abs(dx) ** dual + Math.abs(dy) ** dual) ** (1 / dual);
    return Math.abs(dx) * (width / 2 - radius) + Math.abs(dy) * (height / 2 - radius) + corner;
  },
  exact: true,
  convex: true,
});
