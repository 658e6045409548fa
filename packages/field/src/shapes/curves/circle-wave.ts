import { shape } from '../shape.ts';
import { besideCircle } from './circular-arc.ts';

/** An amplitude, held to that at which neighbouring loops touch. */
function fittedAmplitude(wavelength: number, amplitude: number): number {
  return Math.min(amplitude, ((2 + Math.sqrt(3)) * wavelength) / 4);
}

/**
 * An endless wave of circular arcs along x, with a crest above the origin. Folded between a crest and a trough, it is
 * two arcs, and the normal where they join says which is nearer. The shape is Inigo Quilez's.
 * @kernel
 * @vector p x y
 */
export function sdCircleWave(x: number, y: number, wavelength: number, amplitude: number): number {
  if (wavelength < 1e-18) return Math.abs(y);
  const quarter = wavelength / 4;
  const rise = fittedAmplitude(wavelength, amplitude);
  const steepness = rise / quarter;
  const curvature = (2 * steepness) / (quarter * (1 + steepness * steepness));
  const fromCrest = Math.min(Math.abs(x - wavelength * Math.round(x / wavelength)), 2 * quarter);
  const isTrough = (fromCrest - quarter) * (1 - steepness * steepness) + 2 * steepness * y > 0;
  return Math.abs(
    besideCircle(isTrough ? 2 * quarter - fromCrest : fromCrest, (isTrough ? y : -y) - rise, curvature),
  );
}

/**
 * An endless wave of circular arcs, by its full height and full width.
 * @kernel
 * @vector p x y
 */
export function circleWaveShape(
  x: number,
  y: number,
  wavelength: number,
  height: number,
  width: number,
): number {
  return sdCircleWave(x, y, wavelength, height / 2) - width / 2;
}

/**
 * An endless wavy line of circular arcs, along x.
 * Exact, except inside a line so wide that it runs over itself, where it understates the depth.
 */
export const circleWave = /* @__PURE__ */ shape({
  name: 'circleWave',
  help: 'An endless wavy line of circular arcs, along x.',
  options: {
    wavelength: { default: 60, min: 0, unit: 'length', help: 'From one crest to the next.' },
    height: {
      default: 30,
      min: 0,
      unit: 'length',
      help: 'From trough to crest. Half the wavelength gives semicircles. Clamped so that loops at most touch.',
    },
    width: { default: 0, min: 0, optional: true, unit: 'length', help: 'Full thickness.' },
  },
  kernel: circleWaveShape,
  extent: (dx, _dy, wavelength, height, width) =>
    Math.abs(dx) < 1e-14 ? fittedAmplitude(wavelength, height / 2) + width / 2 : Infinity,
  exact: false,
});
