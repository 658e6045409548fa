// Follows a ray to the first true edge.
import type { Root } from '../evaluation/root.ts';
import { FAR, hypot, type Vec2 } from '../scalar.ts';
import { AROUND, CLOSE, jumpsAt, normalOfEdge, sideAround } from './edges.ts';
import { gradientAt, normalAt } from './gradient.ts';
import { extentOf, isClear, isDistance, reachOfDetail, resolution, sizeOf, steepness } from './measures.ts';
import { mendedRoot } from './mended-root.ts';

/** A ray that has taken this many steps is creeping beside an edge, and tries to clear whole stretches at once. */
const PLAIN_STEPS = 64;

/** A ray with no end misses once it has passed all bounded shapes, and taken this many steps through a pattern. */
const PATTERN_STEPS = 100_000;

const MAX_STEPS = 10_000_000;

/** Looking around a zero costs about this many steps. */
const STEPS_PER_SEAM = 100;

/** Where ranges prove nothing, a ray steps by up to this share of the field's size, or of the way that it has come. */
const LONGEST_BLIND_STEP = 1e-3;
const STEPS_PER_DOUBLING = 500;

/** The ray, and how far it has got. There is one for all calls, so that none makes an object. */
const ray = {
  x: 0.5,
  y: 0.5,
  dx: 0.5,
  dy: 0.5,
  limit: 0.5,
  steps: 0,
  /** After how many steps to ask whether it is worth going on. */
  nextCheck: 0,
  /** 1 if it runs outside the field, and −1 if inside. */
  side: 1,
  /** Infinity for a miss. */
  distance: 0.5,
  normal: [0.5, 0.5] as Vec2,
};

type Outcome = Readonly<Pick<typeof ray, 'distance' | 'normal'>>;

/** Takes a unit direction. What it gives holds until the next call. */
export function march(root: Root, x: number, y: number, dx: number, dy: number, limit: number): Outcome {
  const near = resolution(root, x, y);
  const start = root.evaluator.valueAt(x, y, 0);
  ray.x = x;
  ray.y = y;
  ray.dx = dx;
  ray.dy = dy;
  ray.limit = limit;
  ray.nextCheck = PATTERN_STEPS;
  ray.steps = ray.distance = 0;
  ray.side = start < 0 ? -1 : 1;
  let value = Math.abs(start);
  if (value <= 2 * near) {
    const isSuspect = sideAround(root, x, y, false) !== 0;
    const mended = isSuspect && mendedRoot(root);
    if (mended) return march(mended, x, y, dx, dy, limit);
    const side = isSuspect ? sideAround(root, x, y, true) : 0;
    if (side === 0) {
      findNormal(root, x, y);
      if (ray.normal[0] * dx + ray.normal[1] * dy < 0) return ray;
    }
    ray.side = side || 1;
    ray.distance = 1e3 * near;
    value = Math.abs(valueAhead(root, ray.distance));
  }
  // Further than this, rounding alone would bend a ray into an endless floor that it runs beside.
  const horizon = Math.min(limit, 1e13 * Math.max(value, near), 1e-6 * FAR);

  const approach = steepness(root) < Infinity ? approachZero : approachByRanges;
  while (approach(root, value, near, horizon)) {
    const hitX = ray.x + ray.distance * dx;
    const hitY = ray.y + ray.distance * dy;
    if (jumpsAt(root, hitX, hitY, ray.normal) || isPlainHit(root, hitX, hitY)) break;
    const isSuspect = sideAround(root, hitX, hitY, false) !== 0;
    const mended = isSuspect && mendedRoot(root);
    if (mended) return march(mended, x, y, dx, dy, limit);
    if (!isSuspect || value < -near || sideAround(root, hitX, hitY, true) === 0) {
      findNormal(root, hitX, hitY);
      break;
    }
    const over = 16 * resolution(root, hitX, hitY);
    if (!passesSeam(root, over, near) && crossesFlat(root, over, near, horizon)) {
      findNormal(root, ray.x + ray.distance * dx, ray.y + ray.distance * dy);
      break;
    }
    if (ray.distance === Infinity) break;
    value = valueAhead(root, ray.distance);
  }
  return ray;
}

/** Steps over a seam or, if the ray runs along it, moves just off to one side. Says false if the field is too shallow for that. */
function passesSeam(root: Root, over: number, near: number): boolean {
  ray.distance += over;
  ray.steps += STEPS_PER_SEAM;
  if (Math.abs(valueAhead(root, ray.distance)) > near) return true;
  const { x, y } = ray;
  ray.x += over * ray.dy;
  ray.y -= over * ray.dx;
  if (Math.abs(valueAhead(root, ray.distance)) > over / 4) return true;
  [ray.x, ray.y] = [x, y];
  return false;
}

/** Hurries through a stretch where a formula is shallow or flat at 0. If the other side lies beyond, stops at the edge. */
function crossesFlat(root: Root, firstStep: number, near: number, horizon: number): boolean {
  const start = ray.distance - firstStep;
  let value = 0;
  for (let step = firstStep; Math.abs(value) <= near; step = Math.min(2 * step, longestBlindStep(root))) {
    if (ray.distance > horizon || (++ray.steps >= ray.nextCheck && hasGivenUp(root))) {
      ray.distance = Infinity;
      return false;
    }
    ray.distance += step;
    value = valueAhead(root, ray.distance);
  }
  if (value < 0) backUp(root, start, near);
  return value < 0;
}

const longestBlindStep = (root: Root) => LONGEST_BLIND_STEP * Math.max(sizeOf(root), ray.distance);

/** From just before the hit, so that a line of no width faces the ray. */
function backFrom(root: Root, x: number, y: number): number {
  return Math.min(ray.distance, 1e3 * resolution(root, x, y));
}

/** Takes the normal, and says whether the other side lies just across the zero, as it does nearly always. */
function isPlainHit(root: Root, x: number, y: number): boolean {
  const { normal, side } = ray;
  const back = backFrom(root, x, y);
  gradientAt(root, x - back * ray.dx, y - back * ray.dy, normal);
  const rate = hypot(normal[0], normal[1]);
  if (rate === 0) return false;
  normal[0] /= rate;
  normal[1] /= rate;
  if (isDistance(root, side)) return true;
  const near = resolution(root, x, y);
  return crosses(root, x, y, CLOSE * near, rate) && crosses(root, x, y, AROUND * near, rate);
}

function crosses({ evaluator }: Root, x: number, y: number, length: number, rate: number): boolean {
  const across = ray.side * length;
  return evaluator.valueAt(x - across * ray.normal[0], y - across * ray.normal[1], 0) / across < -0.5 * rate;
}

function findNormal(root: Root, x: number, y: number): void {
  const back = backFrom(root, x, y);
  if (!normalOfEdge(root, x, y, ray.normal)) normalAt(root, x - back * ray.dx, y - back * ray.dy, ray.normal);
}

/** Positive on the ray's own side. */
function valueAhead({ evaluator }: Root, distance: number): number {
  return ray.side * evaluator.valueAt(ray.x + distance * ray.dx, ray.y + distance * ray.dy, 0);
}

/**
 * Moves the ray on to the next zero, and says whether there is one. By sphere tracing (Hart, 1996): no edge is nearer
 * than the value allows, so that far is always safe to step.
 */
function approachZero(root: Root, start: number, near: number, horizon: number): boolean {
  let value = start;
  let stride = 0;
  let nextTry = PLAIN_STEPS;
  while (ray.distance <= horizon) {
    if (++ray.steps >= ray.nextCheck && hasGivenUp(root)) break;
    if (value <= near) return true;
    const before = ray.distance;
    let step = Math.max(value / steepness(root), near, 1e-15 * before);
    if (ray.steps >= nextTry) {
      stride = Math.max(stride, 4 * step);
      if (isStretchClear(root, stride, near)) {
        step = stride;
        stride *= 2;
      } else {
        if (stride === 4 * step) nextTry = ray.steps + 16;
        stride /= 4;
      }
    }
    ray.distance += step;
    value = valueAhead(root, ray.distance);
    if (value < -near) backUp(root, before, near);
  }
  ray.distance = Infinity;
  return false;
}

/**
 * Likewise for a field with no Lipschitz constant: it takes the longest strides that ranges prove clear (Mitchell, 1990).
 * Where they prove nothing, it steps on and looks at the sign, at first by a hair and then by more.
 */
function approachByRanges(root: Root, _: number, near: number, horizon: number): boolean {
  const end = extentOf(root).hasEnd ? Math.min(horizon, 1.01 * reachOfDetail(root, ray.x, ray.y)) : horizon;
  let stride = sizeOf(root) / 8;
  let blind = near;
  while (ray.distance <= end && !(++ray.steps >= ray.nextCheck && hasGivenUp(root))) {
    const before = ray.distance;
    const longest = longestBlindStep(root);
    // A ray that creeps beside an edge has to hurry in the end.
    const shortest = Math.min(
      Math.max(near, 1e-14 * before) * 2 ** (ray.steps / STEPS_PER_DOUBLING),
      longest / 10,
    );
    blind = Math.max(blind, shortest);
    stride = Math.max(stride, blind);
    if (isStretchClear(root, stride, 0)) {
      ray.distance += stride;
      [stride, blind] = [2 * stride, shortest];
    } else if (stride > blind) stride /= 4;
    else {
      ray.distance += stride;
      const value = valueAhead(root, ray.distance);
      if (value < 0) backUp(root, before, near);
      if (value <= near) return true;
      blind = Math.min(1.5 * blind, longest);
    }
  }
  ray.distance = Infinity;
  return false;
}

function isStretchClear(root: Root, length: number, near: number): boolean {
  const middle = ray.distance + length / 2;
  const [halfX, halfY] = [(length / 2) * ray.dx, (length / 2) * ray.dy];
  return isClear(
    root,
    [ray.x + middle * ray.dx, ray.y + middle * ray.dy, halfX, halfY, halfX, halfY],
    ray.side,
    near,
  );
}

/** After a step that crossed the edge, finds where. */
function backUp(root: Root, before: number, near: number): void {
  let low = before;
  for (let halvings = 0; halvings < 60 && ray.distance - low > near; halvings++) {
    const middle = (low + ray.distance) / 2;
    const value = valueAhead(root, middle);
    // Where a field is 0, it is outside.
    if (value > 0 || (value === 0 && ray.side > 0)) low = middle;
    else ray.distance = middle;
  }
}

function hasGivenUp(root: Root): boolean {
  if (ray.limit === Infinity && ray.distance > 2 * reachOfDetail(root, ray.x, ray.y)) return true;
  ray.nextCheck = Math.min(2 * ray.steps, MAX_STEPS);
  if (ray.steps < MAX_STEPS) return false;
  throw new RangeError(
    `raycast: the ray is past the limit of ${MAX_STEPS} steps. Give a shorter maxDistance, or start further from the edge that it runs beside`,
  );
}
