import { type Root, rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import { FAR, type Vec2 } from '../scalar.ts';
import type { Field } from '../tree/node.ts';
import { searchCarefully, searchQuickly } from './edge-search.ts';
import { sideAround } from './edges.ts';
import { normalAt } from './gradient.ts';
import { isDistance, resolution, steepness } from './measures.ts';
import { mendedRoot } from './mended-root.ts';
import { searchByRanges } from './range-search.ts';

const slope: Vec2 = [0.5, 0.5];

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
  return findClosest('closestPoint', root, x, y, Infinity, out) === undefined ? undefined : out;
}

/**
 * Writes the closest point, and gives the side that (x, y) is on: −1 inside. Undefined if there is no edge, or if
 * the point is outside and has none within `reach`. `owner` names the caller in errors.
 */
export function findClosest(
  owner: string,
  root: Root,
  x: number,
  y: number,
  reach: number,
  out: Vec2,
): number | undefined {
  if (root.mended) return findClosest(owner, root.mended, x, y, reach, out);
  const value = root.evaluator.valueAt(x, y, 0);
  let side = value < 0 ? -1 : 1;
  if (steepness(root) === Infinity)
    return searchByRanges(root, x, y, side, side > 0 ? reach : Infinity, out) ? side : undefined;
  if (Math.abs(value) >= 1e-6 * FAR) return undefined;
  const isZero = !root.evaluator.node.exact && Math.abs(value) <= resolution(root, x, y);
  if (isZero ? sideAround(root, x, y, false) === 0 : isDistance(root, side)) {
    normalAt(root, x, y, slope);
    out[0] = x - value * slope[0];
    out[1] = y - value * slope[1];
    return side;
  }

  const outcome = isZero ? 'doubtful' : searchQuickly(root, x, y, value, side > 0 ? reach : Infinity, out);
  if (outcome === 'none') return undefined;
  if (outcome === 'zero' && sideAround(root, out[0], out[1], false) === 0) return side;
  const isSuspect = isZero || outcome === 'zero';
  if (isSuspect && mendedRoot(root)) return findClosest(owner, root, x, y, reach, out);
  if (outcome === 'zero' && sideAround(root, out[0], out[1], true) === 0) return side;
  if (isZero) side = sideAround(root, x, y, true);
  if (side === 0) {
    out[0] = x;
    out[1] = y;
    return 1;
  }
  const found = searchCarefully(owner, root, x, y, side, side > 0 ? reach : Infinity, out);
  if (found !== 'seam') return found === 'edge' ? side : undefined;
  mendedRoot(root);
  return findClosest(owner, root, x, y, reach, out);
}
