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
  // Its points are done with, so their plane holds the values while the search walks again.
  run.copy(count, OUTWARD_POINTS, walker.walk(steps, start, end, OUTWARD_POINTS, count, Wants.value));
  search(walker, steps, start, end, points, field, count);
  return OUTWARD_POINTS;
}

/** Corrects the few inward values that suggest a thin line where there is none, or only a dot. */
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
  run.needsSearch(count, SEARCH_FOUND, field, INWARD_VALUES, OUTWARD_POINTS);
  let searched = 0;
  for (let lane = 0; lane < count; lane++)
    if (floats[SEARCH_FOUND + lane] > 0) searchLanes[searched++] = lane;
  if (searched === 0) return;
  for (let at = 0; at < searched; at++) {
    const lane = searchLanes[at];
    for (let plane = 0; plane < 2 * PLANE; plane += PLANE)
      floats[SEARCH_POINTS + plane + at] = floats[points + plane + lane];
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE)
      floats[SEARCH_FIELD + plane + at] = floats[field + plane + lane];
    floats[SEARCH_INWARD + at] = floats[INWARD_VALUES + lane];
  }
  run.searchPoints(searched, INWARD_POINTS, SEARCH_POINTS, SEARCH_FIELD, SEARCH_INWARD, -1);
  run.copy(searched, SEARCH_FOUND, walker.walk(steps, start, end, INWARD_POINTS, searched, Wants.value));
  run.searchPoints(searched, INWARD_POINTS, SEARCH_POINTS, SEARCH_FIELD, SEARCH_INWARD, 1);
  const right = walker.walk(steps, start, end, INWARD_POINTS, searched, Wants.value);
  run.searchedInward(searched, SEARCH_INWARD, SEARCH_FIELD, SEARCH_INWARD, SEARCH_FOUND, right);
  for (let at = 0; at < searched; at++) floats[INWARD_VALUES + searchLanes[at]] = floats[SEARCH_INWARD + at];
}
