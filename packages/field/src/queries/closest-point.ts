import { type Root, rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import { FAR, hypot, type Vec2 } from '../scalar.ts';
import type { Field } from '../tree/node.ts';
import { gradientAt, normalAt } from './gradient.ts';
import { checkSteepness, resolution, steepness } from './measures.ts';

/** The search tells edges apart when their distances differ by about this share. */
const FINENESS = 2e-3;

const slope: Vec2 = [0.5, 0.5];
const trial: Vec2 = [0.5, 0.5];
const search = { x: 0.5, y: 0.5, side: 1, distance: 0.5, nearest: [0.5, 0.5] as Vec2 };

/**
 * The point of the edge that is nearest to a point, from inside or outside. Undefined if the field has no edge.
 * Where the value is a true distance it takes five evaluations. Elsewhere it searches, in some hundreds.
 */
export function closestPoint(
  field: Field,
  x: number,
  y: number,
  params?: Params,
  out: Vec2 = [0, 0],
): Vec2 | undefined {
  const root = rootAt('closestPoint', field, x, y, params);
  checkSteepness('closestPoint', root);
  return findClosest(root, x, y, out) ? out : undefined;
}

/** Writes the closest point, and says whether there is one. */
export function findClosest(root: Root, x: number, y: number, out: Vec2): boolean {
  const { node } = root.evaluator;
  const value = root.evaluator.valueAt(x, y, 0);
  if (Math.abs(value) >= 1e-6 * FAR) return false;
  if (node.exact || (node.exactOutside && value > 0) || Math.abs(value) <= resolution(root, x, y)) {
    normalAt(root, x, y, slope);
    out[0] = x - value * slope[0];
    out[1] = y - value * slope[1];
    return true;
  }

  search.x = x;
  search.y = y;
  search.side = Math.sign(value);
  for (let radius = (1.5 * Math.abs(value)) / steepness(root); radius < 1e9 * Math.abs(value); radius *= 2) {
    search.distance = radius;
    visit(root, x, y, radius);
    if (search.distance < radius) {
      out[0] = search.nearest[0];
      out[1] = search.nearest[1];
      slide(root, x, y, out);
      return true;
    }
  }
  return false;
}

/** Looks in a square for a point of the edge that is nearer than the nearest so far, in its nearer quarters first. */
function visit(root: Root, x: number, y: number, half: number): void {
  const awayX = x - search.x;
  const awayY = y - search.y;
  const gap = hypot(Math.max(Math.abs(awayX) - half, 0), Math.max(Math.abs(awayY) - half, 0));
  if (gap >= (1 - FINENESS) * search.distance) return;
  const value = search.side * root.evaluator.valueAt(x, y, 0);
  if (value > steepness(root) * half * 1.4143) return;
  const distance = hypot(awayX, awayY);
  const isFine = half < 0.25 * FINENESS * distance;
  if ((value <= 0 || isFine) && distance < search.distance) {
    search.distance = distance;
    search.nearest[0] = x;
    search.nearest[1] = y;
  }
  if (isFine) return;
  const stepX = awayX > 0 ? half / 2 : -half / 2;
  const stepY = awayY > 0 ? half / 2 : -half / 2;
  for (let quarter = 0; quarter < 4; quarter++) {
    visit(root, quarter & 1 ? x + stepX : x - stepX, quarter & 2 ? y + stepY : y - stepY, half / 2);
  }
}

/** Puts `point` on the edge, and slides it along toward (x, y) while that brings it nearer. */
function slide(root: Root, x: number, y: number, point: Vec2): void {
  if (!land(root, point[0], point[1], 10 * FINENESS * search.distance)) return;
  point[0] = trial[0];
  point[1] = trial[1];
  for (let round = 0, share = 1; round < 24; round++) {
    normalAt(root, point[0], point[1], slope);
    const step = share * ((x - point[0]) * slope[1] - (y - point[1]) * slope[0]);
    if (Math.abs(step) < 1e-6 * search.distance) return;
    const hasLanded = land(root, point[0] + step * slope[1], point[1] - step * slope[0], search.distance);
    if (hasLanded && hypot(trial[0] - x, trial[1] - y) < hypot(point[0] - x, point[1] - y)) {
      point[0] = trial[0];
      point[1] = trial[1];
    } else share /= 3;
  }
}

/** Follows the gradient to the edge by Newton's method, into `trial`. Fails rather than go further than `reach`. */
function land(root: Root, x: number, y: number, reach: number): boolean {
  trial[0] = x;
  trial[1] = y;
  for (let round = 0; round < 16 && hypot(trial[0] - x, trial[1] - y) <= reach; round++) {
    const value = root.evaluator.valueAt(trial[0], trial[1], 0);
    if (Math.abs(value) <= resolution(root, x, y)) return true;
    gradientAt(root, trial[0], trial[1], slope);
    const step = value / (slope[0] ** 2 + slope[1] ** 2);
    trial[0] -= step * slope[0];
    trial[1] -= step * slope[1];
  }
  return false;
}
