import { clamp, hypot, type Vec2 } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { conicAngle } from './conic.ts';

/** Nearer to a half turn than this, the branches close into slits and their normals are lost to rounding. */
const WIDEST_SPREAD = 3;

const angle: Vec2 = [0, 0];

/**
 * All that lies between the left and right branches of a hyperbola, whose asymptotes lean `halfSpread` from upright.
 * A branch is at x = halfWaist / cos of an angle, and the value is the height above the tangent at the nearest one.
 * @kernel
 * @vector p x y
 */
export function sdHyperbola(x: number, y: number, halfWaist: number, halfSpread: number): number {
  const slant = clamp(halfSpread, 0, WIDEST_SPREAD / 2);
  const lean = Math.sin(slant);
  const rise = Math.cos(slant);
  const aside = Math.abs(x);
  const height = Math.abs(y);
  const evolute = aside * lean * lean;
  conicAngle(halfWaist, height * lean * rise, evolute, angle);
  const tilt = lean * angle[1];
  return (rise * (aside - halfWaist * angle[0]) - tilt * height) / hypot(rise, tilt);
}

/**
 * All that lies between the branches of a hyperbola, by its full waist and the full angle between its asymptotes.
 * @kernel
 * @vector p x y
 */
export function hyperbolaShape(x: number, y: number, waist: number, spread: number): number {
  return sdHyperbola(x, y, waist / 2, spread / 2);
}

/** An endless hourglass between the two branches of a hyperbola. Exact. */
export const hyperbola = /* @__PURE__ */ shape({
  name: 'hyperbola',
  help: 'An endless hourglass between the two branches of a hyperbola.',
  options: {
    waist: { default: 30, min: 0, unit: 'length', help: 'Full width at the narrowest.' },
    spread: {
      default: 1.2,
      min: 0,
      max: WIDEST_SPREAD,
      unit: 'angle',
      help: 'Full angle between the sides, far from the waist. At 0 they are parallel.',
    },
  },
  kernel: hyperbolaShape,
  extent: (_dx, dy, waist, spread) => (spread === 0 && Math.abs(dy) < 1e-14 ? waist / 2 : Infinity),
  exact: true,
});
