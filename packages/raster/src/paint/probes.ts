import {
  GRADIENT,
  INWARD_VALUES,
  LANES,
  OUTWARD_VALUES,
  PLANE,
  PROBE_POINTS,
  SEARCH_FIELD,
  SEARCH_FOUND,
  SEARCH_INWARD,
  SEARCH_POINTS,
} from '../machine/memory.ts';
import { type Walker, Wants } from '../walk/walker.ts';

/** The lane that each searched pixel came from. */
const searchLanes = /* @__PURE__ */ new Int32Array(LANES);

/**
 * Evaluates the points that `place` writes for the sides −1 and 1. The first's values go to `first`, and it returns
 * where the second's are. In a crowd a walk costs the same for few points as for twice as many, so one takes both.
 */
export function walkBothSides(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  count: number,
  place: (out: number, side: number) => void,
  first: number,
  scale: number,
): number {
  const fits = 2 * count <= LANES;
  place(PROBE_POINTS, -1);
  if (fits) place(PROBE_POINTS + count, 1);
  const values = walker.walk(steps, start, end, PROBE_POINTS, fits ? 2 * count : count, Wants.value);
  const { scaleValue } = walker.machine.run;
  scaleValue(count, first, values, 1 / scale);
  if (!fits) place(PROBE_POINTS, 1);
  const second = fits ? values + count : walker.walk(steps, start, end, PROBE_POINTS, count, Wants.value);
  if (scale !== 1) scaleValue(count, second, second, 1 / scale);
  return second;
}

/** Fills the plane of inward values for a `field` at some points, and returns the plane of the outward ones. All are in units of `scale`. */
export function probe(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  points: number,
  field: number,
  count: number,
  scale = 1,
): number {
  const { run } = walker.machine;
  const place = (out: number, side: number) => run.probePoints(count, out, points, field + GRADIENT, side);
  run.copy(
    count,
    OUTWARD_VALUES,
    walkBothSides(walker, steps, start, end, count, place, INWARD_VALUES, scale),
  );
  search(walker, steps, start, end, points, field, count, scale);
  return OUTWARD_VALUES;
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
  scale: number,
): void {
  const { floats, run } = walker.machine;
  run.needsSearch(count, SEARCH_FOUND, field, INWARD_VALUES, OUTWARD_VALUES);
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
  const place = (out: number, side: number) =>
    run.searchPoints(searched, out, SEARCH_POINTS, SEARCH_FIELD, SEARCH_INWARD, side);
  const right = walkBothSides(walker, steps, start, end, searched, place, SEARCH_FOUND, scale);
  run.searchedInward(searched, SEARCH_INWARD, SEARCH_FIELD, SEARCH_INWARD, SEARCH_FOUND, right);
  for (let at = 0; at < searched; at++) floats[INWARD_VALUES + searchLanes[at]] = floats[SEARCH_INWARD + at];
}
