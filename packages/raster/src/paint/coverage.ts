import {
  BANDS,
  COVERAGE,
  EDGE_FIELD,
  EDGE_POINTS,
  INWARD_VALUES,
  LANES,
  LEVELS,
  PASS_FIELD,
  PLANE,
  POINTS,
} from '../machine/memory.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { probe } from './probes.ts';

/** The lane that each edge pixel came from. */
const edgeLanes = /* @__PURE__ */ new Int32Array(LANES);

/**
 * Fills the coverage plane from a field's `values` at `count` points. The few pixels that an edge may cross are
 * packed together, and only they get a gradient and two probes. `slope` bounds the change across a pixel.
 */
export function cover(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  values: number,
  count: number,
  slope: number,
): void {
  const { floats, run } = walker.machine;
  run.isInside(count, COVERAGE, values);
  const ramp = slope * Math.SQRT1_2;
  let edges = 0;
  for (let lane = 0; lane < count; lane++) {
    edgeLanes[edges] = lane;
    edges += +(Math.abs(floats[values + lane]) < ramp);
  }
  if (edges === 0) return;
  for (let edge = 0; edge < edges; edge++) {
    floats[EDGE_POINTS + edge] = floats[POINTS + edgeLanes[edge]];
    floats[EDGE_POINTS + PLANE + edge] = floats[POINTS + PLANE + edgeLanes[edge]];
  }

  const field = walker.walk(steps, start, end, EDGE_POINTS, edges, Wants.gradient);
  for (let plane = 0; plane < 3 * PLANE; plane += PLANE) run.copy(edges, EDGE_FIELD + plane, field + plane);
  const outward = probe(walker, steps, start, end, EDGE_POINTS, EDGE_FIELD, edges);
  run.probedCoverage(edges, EDGE_FIELD, EDGE_FIELD, INWARD_VALUES, outward);
  for (let edge = 0; edge < edges; edge++) floats[COVERAGE + edgeLanes[edge]] = floats[EDGE_FIELD + edge];
}

/** Fills the planes of a stroke's coverage, from those of the pass's field and of the stroke's levels. `scale` is the pass's. */
export function coverBands(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  count: number,
  softness: number,
  scale: number,
): void {
  const { floats, run } = walker.machine;
  run.strokeNeedsProbes(count, COVERAGE, PASS_FIELD, LEVELS, softness);
  let lane = 0;
  while (lane < count && floats[COVERAGE + lane] === 0) lane++;
  const [inward, outward] =
    lane < count
      ? [INWARD_VALUES, probe(walker, steps, start, end, POINTS, PASS_FIELD, count, scale)]
      : [PASS_FIELD, PASS_FIELD];
  run.strokeCoverage(count, BANDS, PASS_FIELD, inward, outward, LEVELS, softness);
}
