import { IDENTITY, type Matrix, multiply } from '@isofield/field/internal/geometry';
import {
  allOf,
  type Length,
  measure,
  type Quantity,
  readLength,
  readQuantities,
  type Scale,
  toLength,
  toRadians,
  toRatio,
} from './values.ts';

/** A matrix that waits for the box which its percentages are of. */
export type Transform = (scale: Scale) => Matrix;

const FUNCTION = /([a-z3]+)\s*\(([^()]*)\)[\s,]*/giy;
const ZERO: Length = { value: 0, unit: 'px' };

export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];
export const scaling = (x: number, y = x): Matrix => [x, 0, 0, y, 0, 0];

export function rotation(angle: number): Matrix {
  // So that a quarter turn keeps upright edges upright.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) => (Math.abs(part) < 1e-15 ? 0 : part));
  return [cos, sin, -sin, cos, 0, 0];
}

/** The map that applies the last of these first. */
export const compose = (...matrices: Matrix[]): Matrix => matrices.reduce(multiply, IDENTITY);

/** A map that acts about a point, and not the origin. */
export const about = (x: number, y: number, matrix: Matrix): Matrix =>
  compose(translation(x, y), matrix, translation(-x, -y));

const skew = (x: number, y = 0): Matrix => [1, Math.tan(y), Math.tan(x), 1, 0, 0];

/** Reads a list of transforms, as an attribute or as CSS writes it. */
export function readTransform(text: string): Transform | undefined {
  const trimmed = text.trim();
  if (trimmed === 'none') return () => IDENTITY;
  const calls = [...trimmed.matchAll(FUNCTION)];
  if (calls.reduce((length, [found]) => length + found.length, 0) !== trimmed.length) return undefined;
  const steps = allOf(
    calls.map(([, name, given]) => readStep(name.toLowerCase(), readQuantities(given) ?? [])),
  );
  return steps && ((scale) => steps.reduce((matrix, step) => multiply(matrix, step(scale)), IDENTITY));
}

function readStep(name: string, given: Quantity[]): Transform | undefined {
  if (!name.startsWith('translate')) {
    const matrix = readFixedStep(name, given);
    return matrix && (() => matrix);
  }
  const [first, second = ZERO] = allOf(given.map(toLength)) ?? [];
  if (!first || !/^translate([xyz]1|[12]|3d3)$/.test(name + given.length)) return undefined;
  if (name === 'translatez') return () => IDENTITY;
  const [x, y] = name === 'translatey' ? [ZERO, first] : [first, second];
  return (scale) => translation(measure(x, 'x', scale), measure(y, 'y', scale));
}

function readFixedStep(name: string, given: Quantity[]): Matrix | undefined {
  const isAngle = (at: number) => name.startsWith('skew') || (name.startsWith('rotate') && at === 0);
  const [a, b, c, d, e, f] =
    allOf(given.map((one, at) => (isAngle(at) ? toRadians(one) : toRatio(one)))) ?? [];
  if (a === undefined) return undefined;
  switch (`${name} ${given.length}`) {
    case 'matrix 6':
      return [a, b, c, d, e, f];
    case 'scale 1':
    case 'scale 2':
    case 'scale3d 3':
      return scaling(a, b);
    case 'scalex 1':
      return scaling(a, 1);
    case 'scaley 1':
      return scaling(1, a);
    case 'rotate 1':
    case 'rotatez 1':
      return rotation(a);
    case 'rotate 3':
      return about(b, c, rotation(a));
    case 'skew 1':
    case 'skew 2':
    case 'skewx 1':
      return skew(a, b);
    case 'skewy 1':
      return skew(0, a);
    default:
      return undefined;
  }
}

const SIDES = new Map(
  Object.entries({ left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' }),
);

/** Reads a `transform-origin`. */
export function readOrigin(text: string): Length[] | undefined {
  const [first, second = 'center'] = text.toLowerCase().split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  return allOf(
    (isSwapped ? [second, first] : [first, second]).map((word) => readLength(SIDES.get(word) ?? word)),
  );
}
