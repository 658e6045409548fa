import {
  GRADIENT,
  INWARD_POINTS,
  INWARD_VALUES,
  LANES,
  OUTWARD_POINTS,
  PLANE,
  SEARCH_FIELD,
  SEARCH_FOUND,
  SEARCH_INWARD,
  SEARCH_POINTS,
} from '../machine/memory.ts';
import { type Walker, Wants } from '../walk/walker.ts';

/** The lane that each searched pixel came from. */
const searchLanes = /* @__PURE__ */ new Int32Array(LANES);

/** Fills the plane of inward values for a `field` at some points, and returns the plane of the outward ones. */
export function probe(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  points: number,
  field: number,
  count: number,
): number {
  const { run } = walker.machine;
  run.probePoints(count, INWARD_POINTS, points, field + GRADIENT, -1);
  run.probePoints(count, OUTWARD_POINTS, points, field + GRADIENT, 1);
  run.copy(count, INWARD_VALUES, walker.walk(steps, start, end, INWARD_POINTS, count, Wants.value));
  search(walker, steps, start, end, points, field, count);
  return walker.walk(steps, start, end, OUTWARD_POINTS, count, Wants.value);
}

/** Corrects the few inward values that suggest a thin shape where there is none. */
function search(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  points: number,
  field: number,
  count: number,
): void {
  const { floats, run } = walker.machine;
  run.unseenDepth(count, SEARCH_FOUND, field, INWARD_VALUES);
  let unseen = 0;
  for (let lane = 0; lane < count; lane++) if (floats[SEARCH_FOUND + lane] > 0) searchLanes[unseen++] = lane;
  if (unseen === 0) return;
  for (let at = 0; at < unseen; at++) {
    const lane = searchLanes[at];
    for (let plane = 0; plane < 2 * PLANE; plane += PLANE)
      floats[SEARCH_POINTS + plane + at] = floats[points + plane + lane];
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE)
      floats[SEARCH_FIELD + plane + at] = floats[field + plane + lane];
    floats[SEARCH_INWARD + at] = floats[INWARD_VALUES + lane];
    floats[SEARCH_FOUND + at] = Infinity;
  }
  for (let side = -1; side <= 1; side += 2) {
    run.searchPoints(unseen, INWARD_POINTS, SEARCH_POINTS, SEARCH_FIELD, SEARCH_INWARD, side);
    const found = walker.walk(steps, start, end, INWARD_POINTS, unseen, Wants.value);
    for (let at = 0; at < unseen; at++)
      floats[SEARCH_FOUND + at] = Math.min(floats[SEARCH_FOUND + at], floats[found + at]);
  }
  run.searchedInward(unseen, SEARCH_INWARD, SEARCH_FIELD, SEARCH_INWARD, SEARCH_FOUND);
  for (let at = 0; at < unseen; at++) floats[INWARD_VALUES + searchLanes[at]] = floats[SEARCH_INWARD + at];
}
