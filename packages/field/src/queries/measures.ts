import { LevelBox } from '../bounds/level-box.ts';
import { steepnessOf } from '../bounds/steepness.ts';
import type { Root } from '../evaluation/root.ts';

/** From a point of value v, no edge is nearer than |v| over this. */
export function steepness(root: Root): number {
  root.steepness ??= steepnessOf(root.evaluator.node, root.snapshot.params);
  return root.steepness;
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

function magnitudeOf({ evaluator }: Root): number {
  const sides = new LevelBox(undefined).of(evaluator.node, 0);
  return Math.max(0, ...sides.filter(Number.isFinite).map(Math.abs)) || 1;
}
