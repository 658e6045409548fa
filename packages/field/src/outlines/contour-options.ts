import type { Vec2 } from '../scalar.ts';
import { checkNames, reject } from '../tree/errors.ts';
import type { Option } from '../tree/option.ts';
import { checkNumber, inRange } from '../tree/options.ts';
import type { Contour } from './contour.ts';

/** Which winding numbers are inside, as in SVG. */
export type FillRule = 'nonzero' | 'evenodd';

export const FILL_RULES: readonly FillRule[] = ['nonzero', 'evenodd'];

export const FILL_RULE: Option = {
  default: 'nonzero',
  choices: FILL_RULES,
  optional: true,
  unit: 'choice',
  help: 'What is inside where it overlaps itself, as in SVG.',
};

/** The most points in all the contours of one outline. */
export const MAX_CONTOUR_POINTS = 1_000_000;

const ANY = {};
const BULGE = { min: -1e9, max: 1e9 };

/** Checks a list of contours, and gives a frozen copy. */
export function copyContours(subject: string, contours: unknown): readonly Contour[] {
  if (!Array.isArray(contours)) reject(subject, 'a list of contours', contours);
  const count = contours.reduce((sum, contour) => sum + (contour?.points?.length ?? 0), 0);
  if (count > MAX_CONTOUR_POINTS) {
    throw new RangeError(`${subject}: ${count} points are past the limit of ${MAX_CONTOUR_POINTS}`);
  }
  return Object.freeze(Array.from(contours, (one, index) => copyContour(`${subject}[${index}]`, one)));
}

/** Checks one contour, and gives a frozen copy. */
export function copyContour(subject: string, contour: Partial<Record<keyof Contour, unknown>>): Contour {
  if (typeof contour !== 'object' || !contour || Array.isArray(contour)) {
    reject(subject, 'an object with points and closed', contour);
  }
  checkNames(subject, contour, ['points', 'bulges', 'closed']);
  const { bulges, closed } = contour;
  const points = copyPoints(`${subject}.points`, contour.points);
  if (typeof closed !== 'boolean') reject(`${subject}.closed`, 'true or false', closed);
  if (bulges === undefined) return Object.freeze({ points, closed });

  // An open contour has no edge after its last point, but DXF gives that point a bulge too.
  const edges = closed ? points.length : Math.max(points.length - 1, 0);
  if (!Array.isArray(bulges) || bulges.length < edges || bulges.length > points.length) {
    reject(`${subject}.bulges`, `a list of ${edges} numbers, one for each edge`, bulges);
  }
  for (let index = 0; index < bulges.length; index++) {
    if (!accepts(BULGE, bulges[index])) checkNumber(`${subject}.bulges[${index}]`, BULGE, bulges[index]);
  }
  return Object.freeze({ points, bulges: Object.freeze(bulges.slice()), closed });
}

function copyPoints(subject: string, points: unknown): readonly Vec2[] {
  if (!Array.isArray(points)) reject(subject, 'a list of [x, y]', points);
  const copy: Vec2[] = [];
  for (const point of points) {
    if (!Array.isArray(point) || point.length !== 2) reject(`${subject}[${copy.length}]`, '2 numbers', point);
    if (!accepts(ANY, point[0]) || !accepts(ANY, point[1])) {
      for (const axis of [0, 1]) checkNumber(`${subject}[${copy.length}][${axis}]`, ANY, point[axis]);
    }
    copy.push([point[0], point[1]]);
  }
  return Object.freeze(copy);
}

/** Asked first, so that a number's place is only spelled out when it is wrong. */
function accepts(range: object, value: unknown): boolean {
  return typeof value === 'number' && inRange(range, value);
}
