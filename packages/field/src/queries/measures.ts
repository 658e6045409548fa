import { boxOfBoundedParts, isEndless } from '../bounds/bounded-parts.ts';
import { isEmpty, reachOf } from '../bounds/box.ts';
import { LevelBox } from '../bounds/level-box.ts';
import { steepnessOf } from '../bounds/steepness.ts';
import type { Root } from '../evaluation/root.ts';

/** From a point of value v, no edge is nearer than |v| over this. */
export function steepness(root: Root): number {
  root.steepness ??= steepnessOf(root.evaluator.node, root.snapshot.params);
  return root.steepness;
}

/** Whether the value on one side is the distance to the edge. Each zero that is met from there is then an edge. */
export function isDistance({ evaluator: { node } }: Root, side: number): boolean {
  return side > 0 ? node.exactOutside : node.exact;
}

/** Throws if a query that steps toward the edge can't know how far a step may go. */
export function checkSteepness(owner: string, root: Root): void {
  if (steepness(root) < Infinity) return;
  throw new TypeError(`${owner}: each of your own shapes in the field must declare "lipschitz" or "exact"`);
}

/** A length that is far too small to see, but far larger than the rounding of the field's values near a point. */
export function resolution(root: Root, x: number, y: number): number {
  root.magnitude ??= magnitudeOf(root);
  return 1e-9 * Math.max(Math.abs(x), Math.abs(y), 0.1 * root.magnitude);
}

function magnitudeOf({ evaluator: { node } }: Root): number {
  const box = new LevelBox(undefined).of(node, 0);
  const sides = isEndless(box) ? [...box, ...boxOfBoundedParts(node, undefined)] : box;
  return Math.max(0, ...sides.filter(Number.isFinite).map(Math.abs)) || 1;
}

export function extentOf(root: Root): NonNullable<Root['extent']> {
  if (!root.extent) {
    const [{ node }, { params }] = [root.evaluator, root.snapshot];
    const whole = new LevelBox(params).of(node, 0);
    const hasEnd = !isEndless(whole);
    root.extent = { hasEnd, box: hasEnd ? whole : boxOfBoundedParts(node, params) };
  }
  return root.extent;
}

/** How far from a point all that has an end lies behind. Only endless parts go on from there. */
export function reachOfDetail(root: Root, x: number, y: number): number {
  const { box } = extentOf(root);
  return isEmpty(box) ? 0 : reachOf([box[0] - x, box[1] - y, box[2] - x, box[3] - y]);
}
