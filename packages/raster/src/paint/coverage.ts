import {
  COVERAGE,
  EDGE_FIELD,
  EDGE_POINTS,
  GRADIENT,
  INWARD_POINTS,
  INWARD_VALUES,
  LANES,
  OUTWARD_POINTS,
  PLANE,
  POINTS,
} from '../machine/memory.ts';
import { type Walker, Wants } from '../walk/walker.ts';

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
  run.probePoints(edges, INWARD_POINTS, EDGE_POINTS, EDGE_FIELD + GRADIENT, -1);
  run.probePoints(edges, OUTWARD_POINTS, EDGE_POINTS, EDGE_FIELD + GRADIENT, 1);
  run.copy(edges, INWARD_VALUES, walker.walk(steps, start, end, INWARD_POINTS, edges, Wants.value));
  const outward = walker.walk(steps, start, end, OUTWARD_POINTS, edges, Wants.value);
  run.probedCoverage(edges, EDGE_FIELD, EDGE_FIELD, INWARD_VALUES, outward);
  for (let edge = 0; edge < edges; edge++) floats[COVERAGE + edgeLanes[edge]] = floats[EDGE_FIELD + edge];
}
