import { Flag } from '@isofield/scene/internal/program';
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
  SEARCH_SIGNS,
} from '../machine/memory.ts';
import { Operator } from '../program/resolved.ts';
import { STEP_BITS } from '../program/tape.ts';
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

/** The probes that are inward for the field times a sign. */
const searchedPlane = (sign: number) => (sign < 0 ? OUTWARD_VALUES : INWARD_VALUES);

/** Corrects the few inward values that suggest a thin line where there is none, or only a dot. So too for a formula's gaps. */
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
  // A pass's own step follows those of its field.
  const flags = walker.program.operators[(steps[end] >> STEP_BITS) * Operator.words + Operator.flags];
  if (flags & Flag.searchesGaps) {
    run.probesPastPole(count, INWARD_VALUES, field, INWARD_VALUES);
    run.searchSign(count, SEARCH_SIGNS, field, OUTWARD_VALUES);
  } else run.fill(count, SEARCH_SIGNS, 1);
  run.needsSearch(count, SEARCH_FOUND, field, INWARD_VALUES, OUTWARD_VALUES);
  let searched = 0;
  for (let lane = 0; lane < count; lane++)
    if (floats[SEARCH_FOUND + lane] > 0 || floats[SEARCH_SIGNS + lane] < 0) searchLanes[searched++] = lane;
  if (searched === 0) return;
  for (let at = 0; at < searched; at++) {
    const lane = searchLanes[at];
    const sign = floats[SEARCH_SIGNS + lane];
    for (let plane = 0; plane < 2 * PLANE; plane += PLANE)
      floats[SEARCH_POINTS + plane + at] = floats[points + plane + lane];
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE)
      floats[SEARCH_FIELD + plane + at] = sign * floats[field + plane + lane];
    floats[SEARCH_INWARD + at] = sign * floats[searchedPlane(sign) + lane];
  }
  const place = (out: number, side: number) =>
    run.searchPoints(searched, out, SEARCH_POINTS, SEARCH_FIELD, SEARCH_INWARD, side);
  const right = walkBothSides(walker, steps, start, end, searched, place, SEARCH_FOUND, scale);
  for (let at = 0; at < searched; at++) {
    floats[SEARCH_FOUND + at] *= floats[SEARCH_SIGNS + searchLanes[at]];
    floats[right + at] *= floats[SEARCH_SIGNS + searchLanes[at]];
  }
  run.searchedInward(searched, SEARCH_INWARD, SEARCH_FIELD, SEARCH_INWARD, SEARCH_FOUND, right);
  for (let at = 0; at < searched; at++) {
    const sign = floats[SEARCH_SIGNS + searchLanes[at]];
    floats[searchedPlane(sign) + searchLanes[at]] = sign * floats[SEARCH_INWARD + at];
  }
}
