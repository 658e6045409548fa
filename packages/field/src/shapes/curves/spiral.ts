import { clamp, hypot, TINY } from '../../scalar.ts';
import { TURN } from '../angles.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';
import { besideCurve, FOOT_TOLERANCE, held, SETTLED } from './nearest.ts';

/** The distance to the spiral's point at `t`, from 0 to 1, which is an end or is nearer than its neighbours. */
function besideSpiral(
  x: number,
  y: number,
  innerRadius: number,
  growth: number,
  turns: number,
  t: number,
): number {
  const angle = TURN * (turns * t - Math.round(turns * t));
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const radius = innerRadius + growth * t;
  // The velocity is taken over a turn or less, so that its square fits an f32.
  const laps = 1 + turns;
  const tolerance = t > 0 && t < 1 ? FOOT_TOLERANCE * laps : 0;
  const outward = x * cos + y * sin - radius;
  const onward = y * cos - x * sin;
  return Math.abs(besideCurve(outward, onward, growth / laps, TURN * (turns / laps) * radius, tolerance));
}

/**
 * An Archimedean spiral that starts on +x and winds out clockwise. The ray through a point crosses it just inside
 * and just outside the point. The nearest point is an end, or is within a quarter turn of one of those crossings,
 * from which Newton's method finds it.
 * @kernel
 * @vector p x y
 */
export function sdSpiral(x: number, y: number, radius: number, innerRadius: number, turns: number): number {
  const start = Math.min(innerRadius, radius);
  const growth = radius - start;
  const sweep = Math.max(TURN * turns, 1e-18);
  const reach = hypot(x, y);
  const bearing = Math.atan2(y, x);
  const level = clamp(reach - start, 0, growth) / Math.max(growth, TINY);
  const lap = Math.floor((sweep * level - bearing) / TURN);

  let least = Math.min(
    besideSpiral(x, y, start, growth, turns, 0),
    besideSpiral(x, y, start, growth, turns, 1),
  );
  // The search squares lengths and angles together, so it works in shares of the whole.
  const whole = Math.max(reach, radius, TINY);
  const rate = growth / whole;
  for (let side = 0; side < 2; side++) {
    const crossing = bearing + TURN * (lap + side);
    const low = clamp((crossing - TURN / 4) / sweep, 0, 1);
    const high = clamp((crossing + TURN / 4) / sweep, 0, 1);
    let t = clamp(crossing / sweep, 0, 1);
    for (let step = 0; step < 12; step++) {
      const last = t;
      const along = (reach / whole) * Math.cos(sweep * t - crossing);
      const across = (reach / whole) * Math.sin(sweep * t - crossing);
      const arm = start / whole + rate * t;
      const recession = rate * (arm - along) + sweep * arm * across;
      const slope = rate * rate + sweep * (2 * rate * across + sweep * arm * along);
      if (slope <= TINY) break;
      t = clamp(t - recession / slope, low, high);
      if (Math.abs(t - last) < SETTLED) break;
    }
    least = Math.min(besideSpiral(x, y, start, growth, turns, held(t)), least);
  }
  return least;
}

/**
 * An Archimedean spiral of a given full width, with round ends.
 * @kernel
 * @vector p x y
 */
export function spiralShape(
  x: number,
  y: number,
  radius: number,
  innerRadius: number,
  turns: number,
  width: number,
): number {
  return sdSpiral(x, y, radius, innerRadius, turns) - width / 2;
}

/**
 * An evenly spaced spiral that starts on +x and winds out clockwise.
 * Exact, except inside a line so wide that it runs over itself, where it understates the depth.
 */
export const spiral = /* @__PURE__ */ shape({
  name: 'spiral',
  help: 'An evenly spaced spiral that starts on +x and winds out clockwise.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to the outer end.' },
    innerRadius: {
      default: 0,
      min: 0,
      optional: true,
      unit: 'length',
      help: 'From the centre to the inner end. Clamped to the radius.',
    },
    turns: {
      default: 3,
      min: 0,
      max: 100,
      unit: 'ratio',
      help: 'How many times it goes round, whole or not.',
    },
    width: { default: 0, min: 0, optional: true, unit: 'length', help: 'Full thickness.' },
  },
  kernel: spiralShape,
  extent: /* @__PURE__ */ extentOf(spiralShape, (radius, _innerRadius, _turns, width) => radius + width / 2),
  exact: false,
});
