import { hypot, TINY } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { besideCurve, FOOT_TOLERANCE, held, SETTLED } from './nearest.ts';

/**
 * All that lies under a parabola whose tip is at the origin. Its points are (2·opening·root, root²), and the nearest
 * solves `root³ + stiffness·root = pull`. Newton's method falls to that from above, with no cancellation.
 * @kernel
 * @vector p x y
 */
export function sdParabola(x: number, y: number, focalLength: number): number {
  const aside = Math.abs(x);
  if (focalLength <= 0) return hypot(aside, Math.min(0, y));
  const opening = Math.sqrt(focalLength);
  const pull = opening * aside;
  const stiffness = 2 * focalLength - y;
  let guess = Math.sqrt(Math.max(0, -stiffness)) + Math.cbrt(pull);
  for (let step = 0; step < 8; step++) {
    const last = guess;
    guess = (2 * last * last * last + pull) / Math.max(3 * last * last + stiffness, TINY);
    if (last - guess <= SETTLED * last) break;
  }
  const root = held(guess);
  const pace = opening + root;
  return besideCurve(
    aside - 2 * opening * root,
    y - root * root,
    pace * opening,
    pace * root,
    FOOT_TOLERANCE,
  );
}

/** An endless hill under a parabola, with its tip at the origin. Exact. */
export const parabola = /* @__PURE__ */ shape({
  name: 'parabola',
  help: 'An endless hill under a parabola, with its tip at the origin.',
  options: {
    focalLength: {
      default: 10,
      min: 0,
      unit: 'length',
      help: 'From the tip down to the focus, where the hill is four times this wide.',
    },
  },
  kernel: sdParabola,
  extent(dx, dy, focalLength) {
    if (dy < 0) return (focalLength * dx * dx) / -dy;
    return dy === 0 && focalLength === 0 ? 0 : Infinity;
  },
  exact: true,
  convex: true,
});
