import { boxOfBoundedParts } from '../bounds/bounded-parts.ts';
import { isEmpty, isEndless, reachOf } from '../bounds/box.ts';
import { LevelBox } from '../bounds/level-box.ts';
import { ALL_NUMBERS, type Cell, type Scope } from '../bounds/scope.ts';
import { strictSteepness } from '../bounds/steepness.ts';
import type { Root } from '../evaluation/root.ts';
import { rangeOf } from './range.ts';

/** A field that is larger than this is resolved as finely as one of this size, as far as rounding allows. */
const LARGEST_DETAIL = 1e4;

/** From a point of value v, no edge is nearer than |v| over this. Where it is infinite, queries go by ranges. */
export function steepness(root: Root): number {
  root.steepness ??= strictSteepness(root.evaluator.node, root.snapshot.params);
  return root.steepness;
}

/** What ranges of a whole field are taken with. */
export function scopeOf(root: Root): Scope {
  return { params: root.snapshot.params, steepness: steepness(root), cell: ALL_NUMBERS };
}

/** Whether a field is further than `margin` from zero, on one side of it, all over a cell. */
export function isClear(root: Root, cell: Cell, side: number, margin: number): boolean {
  const [low, high] = rangeOf(scopeOf(root), root.evaluator, 0, cell);
  return side > 0 ? low > margin : high < -margin;
}

/** Whether the value on one side is the distance to the edge. Each zero that is met from there is then an edge. */
export function isDistance({ evaluator: { node } }: Root, side: number): boolean {
  return side > 0 ? node.exactOutside : node.exact;
}

/** How large the field is, or those of its parts that have an end. */
export function sizeOf(root: Root): number {
  root.scale ??= scaleOf(root);
  return root.scale.size;
}

/** A length that is far too small to see, but far larger than the rounding of the field's values near a point. */
export function resolution(root: Root, x: number, y: number): number {
  root.scale ??= scaleOf(root);
  const { size, reach } = root.scale;
  const distance = Math.max(Math.abs(x), Math.abs(y));
  // A level may lie far from the origin, or on a vast floor, and still have fine detail.
  const ofDetail = 1e-9 * Math.min(Math.max(distance, 0.1 * size), size, LARGEST_DETAIL);
  return Math.max(ofDetail, 1e-12 * Math.max(distance, reach));
}

/** How much of a value near zero may be rounding. */
export function noiseAt(root: Root, x: number, y: number): number {
  return 2e-3 * resolution(root, x, y);
}

function scaleOf({ evaluator: { node } }: Root): NonNullable<Root['scale']> {
  const whole = new LevelBox(undefined).of(node, 0);
  const box = isEndless(whole) ? boxOfBoundedParts(node, undefined) : whole;
  const reach = Math.max(0, ...[...whole, ...box].filter(Number.isFinite).map(Math.abs));
  const size = Math.max(box[2] - box[0], box[3] - box[1]);
  return { size: size > 0 ? size : reach || 1, reach };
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
