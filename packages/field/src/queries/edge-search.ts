// Finds the nearest edge of a field whose value is only a bound. It quarters ever larger squares around the point,
// and drops each quarter that can hold no edge, or none nearer than the nearest so far.
import { periodOf } from '../domain/period.ts';
import type { Root } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import { hypot, type Vec2 } from '../scalar.ts';
import { mappingOf } from '../transforms/mapping.ts';
import { largestStretch } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { isSeam, sideAround } from './edges.ts';
import { gradientAt, normalAt } from './gradient.ts';
import { extentOf, isClear, noiseAt, reachOfDetail, resolution, steepness } from './measures.ts';

/** The search tells edges apart when their distances differ by about this share. */
const FINENESS = 2e-3;

/** After this many squares, the quick search hands over to the careful one. */
const QUICK_SQUARES = 50_000;

/** The most squares that are tried in an endless pattern, once all bounded shapes are left behind. */
const MAX_PATTERN_SQUARES = 200_000;

const slope: Vec2 = [0.5, 0.5];
const across: Vec2 = [0.5, 0.5];
const trial: Vec2 = [0.5, 0.5];
const search = {
  x: 0.5,
  y: 0.5,
  side: 1,
  distance: 0.5,
  nearest: [0.5, 0.5] as Vec2,
  /** Whether each zero is checked before it counts. */
  isCareful: false,
  squaresLeft: 0.5,
  /** Whether to stop at the first seam, and whether one has been met. */
  stopsAtSeam: false,
  hasMetSeam: false,
};

function begin(x: number, y: number, side: number, isCareful: boolean): void {
  search.x = x;
  search.y = y;
  search.side = side;
  search.isCareful = isCareful;
  search.squaresLeft = isCareful ? Infinity : QUICK_SQUARES;
}

/** Says whether something was found within a radius. */
function searchWithin(root: Root, radius: number): boolean {
  search.distance = radius;
  visit(root, search.x, search.y, radius);
  return search.distance < radius;
}

/**
 * Takes any tiny square that might hold an edge for one. No edge is nearer than that, so if there is a zero close by,
 * it is the nearest. It may still be a seam.
 */
export function searchQuickly(
  root: Root,
  x: number,
  y: number,
  value: number,
  reach: number,
  out: Vec2,
): 'zero' | 'none' | 'doubtful' {
  begin(x, y, Math.sign(value), false);
  const last = Math.min(2.01 * reach, 1e9 * Math.abs(value));
  for (let radius = (1.5 * Math.abs(value)) / steepness(root); radius < last; radius *= 2) {
    const isFound = searchWithin(root, radius);
    if (search.squaresLeft < 0) return 'doubtful';
    if (!isFound) continue;
    const hasLanded = land(root, search.nearest[0], search.nearest[1], 10 * FINENESS * search.distance);
    if (hasLanded) slide(root, out);
    return hasLanded && hypot(out[0] - x, out[1] - y) <= (1 + 1.5 * FINENESS) * search.distance
      ? 'zero'
      : 'doubtful';
  }
  return 'none';
}

/**
 * Counts only points that prove to be edges, or beyond one. Says whether there is an edge within `reach`. It stops at a
 * seam that has not been tried for mending, since that is far quicker than searching along it.
 */
export function searchCarefully(
  owner: string,
  root: Root,
  x: number,
  y: number,
  side: number,
  reach: number,
  out: Vec2,
): 'edge' | 'none' | 'seam' {
  const { evaluator, snapshot } = root;
  const detail = reachOfDetail(root, x, y);
  const hasEnd = extentOf(root).hasEnd;
  const horizon = Math.min(
    reach,
    hasEnd ? detail : reachOfPeriod(root.original ?? evaluator.node, snapshot.params),
  );
  const first = Math.max(
    (1.5 * Math.abs(evaluator.valueAt(x, y, 0))) / steepness(root),
    1e7 * resolution(root, x, y),
  );
  begin(x, y, side, true);
  search.stopsAtSeam = root.mended === undefined;
  search.hasMetSeam = false;
  for (let radius = first; radius < 1e9 * first; radius *= 2) {
    if (radius > 4 * detail && horizon === Infinity)
      search.squaresLeft = Math.min(search.squaresLeft, MAX_PATTERN_SQUARES);
    const isFound = searchWithin(root, Math.min(radius, 1.01 * horizon));
    if (search.stopsAtSeam && search.hasMetSeam) return 'seam';
    if (search.squaresLeft < 0) {
      throw new RangeError(
        `${owner}: the field has no end, and no edge was found within the limit of ${MAX_PATTERN_SQUARES} steps`,
      );
    }
    if (isFound) {
      if (!land(root, search.nearest[0], search.nearest[1], FINENESS * search.distance)) crossOver(root);
      slide(root, out);
      return 'edge';
    }
    if (radius > horizon) break;
  }
  return 'none';
}

/** Goes from `start` to a true edge within `reach` of it, if there is one, and then along that toward (x, y). */
export function settleOnEdge(
  root: Root,
  x: number,
  y: number,
  side: number,
  start: Vec2,
  reach: number,
  out: Vec2,
): boolean {
  begin(x, y, side, true);
  search.distance = hypot(start[0] - x, start[1] - y);
  const hasLanded = land(root, start[0], start[1], reach);
  if (hasLanded) slide(root, out);
  return hasLanded;
}

/** A pattern that repeats along both axes has an edge within this of any point, or has none. */
function reachOfPeriod(node: Body, params: Params | undefined): number {
  const { type } = node.definition;
  if (type === 'modifier') return reachOfPeriod(node.list[0], params);
  if (type === 'transform') {
    const [a, b, c, d] = mappingOf(node, params).forward;
    return largestStretch(a, b, c, d) * reachOfPeriod(node.list[0], params);
  }
  const period = periodOf(node, params);
  return period?.every(Boolean) ? hypot(...period) / 2 : Infinity;
}

/** Looks in a square for a point of the edge that is nearer than the nearest so far, in its nearer quarters first. */
function visit(root: Root, x: number, y: number, half: number): void {
  const awayX = x - search.x;
  const awayY = y - search.y;
  const gap = hypot(Math.max(Math.abs(awayX) - half, 0), Math.max(Math.abs(awayY) - half, 0));
  if (gap >= (1 - FINENESS) * search.distance || --search.squaresLeft < 0) return;
  const value = search.side * root.evaluator.valueAt(x, y, 0);
  if (value > steepness(root) * half * 1.4143) return;
  if (search.isCareful) {
    if (isSettled(root, x, y, half, value)) return;
  } else {
    const isFine = half < 0.25 * FINENESS * hypot(awayX, awayY);
    if (value <= 0 || isFine) offer(x, y);
    if (isFine) return;
  }
  const stepX = awayX > 0 ? half / 2 : -half / 2;
  const stepY = awayY > 0 ? half / 2 : -half / 2;
  for (let quarter = 0; quarter < 4; quarter++) {
    visit(root, quarter & 1 ? x + stepX : x - stepX, quarter & 2 ? y + stepY : y - stepY, half / 2);
  }
}

function offer(x: number, y: number): void {
  const distance = hypot(x - search.x, y - search.y);
  if (distance >= search.distance) return;
  search.distance = distance;
  search.nearest[0] = x;
  search.nearest[1] = y;
}

/** Takes what a square proves, and says whether its quarters can add nothing. */
function isSettled(root: Root, x: number, y: number, half: number, value: number): boolean {
  const near = resolution(root, x, y);
  const isBeyond = value < -near;
  if (isBeyond) offer(x, y);
  else if (isClear(root, [x, y, half, half, half, -half], search.side, 0)) return true;
  const fine = Math.max(FINENESS * search.distance, near);
  if (half >= fine) return false;
  if (isBeyond) return half < fine / 4;
  normalAt(root, x, y, across);
  if (!findZero(root, x, y, 4 * half)) return half < fine / 64;
  if (isSeam(root, trial[0], trial[1], search.side, across)) {
    search.hasMetSeam = true;
    if (search.stopsAtSeam) search.squaresLeft = 0;
    return true;
  }
  offer(trial[0], trial[1]);
  return half < fine / 4;
}

/** Finds, into `trial`, where the side changes on the way to the nearest point so far. */
function crossOver(root: Root): void {
  const [dx, dy] = [search.nearest[0] - search.x, search.nearest[1] - search.y];
  const noise = noiseAt(root, search.x, search.y);
  let [low, high] = [0, 1];
  for (let halvings = 0; halvings < 40; halvings++) {
    const middle = (low + high) / 2;
    const value = root.evaluator.valueAt(search.x + middle * dx, search.y + middle * dy, 0);
    if (search.side * value < -noise) high = middle;
    else low = middle;
  }
  trial[0] = search.x + high * dx;
  trial[1] = search.y + high * dy;
}

/** Slides `trial`, which is on the edge, along it for as long as that brings it nearer, and writes where it ends. */
function slide(root: Root, point: Vec2): void {
  const { x, y } = search;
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

function land(root: Root, x: number, y: number, reach: number): boolean {
  return (
    findZero(root, x, y, reach) && (!search.isCareful || sideAround(root, trial[0], trial[1], true) === 0)
  );
}

/** Follows the gradient to a zero by Newton's method, into `trial`. Fails rather than go further than `reach`. */
function findZero(root: Root, x: number, y: number, reach: number): boolean {
  trial[0] = x;
  trial[1] = y;
  // On a stretched shape a small value may still be far from the edge, so it is the step that must be small.
  for (let round = 0, rate = 1; round < 16 && hypot(trial[0] - x, trial[1] - y) <= reach; round++) {
    const value = root.evaluator.valueAt(trial[0], trial[1], 0);
    if (Math.abs(value) <= resolution(root, x, y) * Math.min(rate, 1)) return true;
    gradientAt(root, trial[0], trial[1], slope);
    rate = hypot(slope[0], slope[1]);
    trial[0] -= (value / rate ** 2) * slope[0];
    trial[1] -= (value / rate ** 2) * slope[1];
  }
  return false;
}
