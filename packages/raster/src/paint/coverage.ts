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
import { runPaintBatch } from './slots.ts';

/** The lane that each edge pixel came from. */
const edgeLanes = /* @__PURE__ */ new Int32Array(LANES);

/** Copies the edge pixels' lanes of some planes, packed together. */
function pack(floats: Float32Array, to: number, from: number, planes: number, edges: number): void {
  for (let plane = 0; plane < planes * PLANE; plane += PLANE)
    for (let edge = 0; edge < edges; edge++)
      floats[to + plane + edge] = floats[from + plane + edgeLanes[edge]];
}

/**
 * Fills the coverage plane from a `field` at `count` points. The few pixels that an edge may cross are packed together,
 * and only they get a gradient and two probes. `slope` bounds the change across a pixel. If it is infinite, the field
 * must come with its gradient, which then picks those pixels.
 */
export function cover(
  walker: Walker,
  steps: Int32Array,
  start: number,
  end: number,
  field: number,
  count: number,
  slope: number,
): void {
  const { floats, run } = walker.machine;
  const hasGradient = slope === Infinity;
  run.isInside(count, COVERAGE, field);
  if (hasGradient) run.isOffEdge(count, EDGE_FIELD, field);
  const measures = hasGradient ? EDGE_FIELD : field;
  const ramp = hasGradient ? 1 : slope * Math.SQRT1_2;
  let edges = 0;
  for (let lane = 0; lane < count; lane++) {
    edgeLanes[edges] = lane;
    edges += +(Math.abs(floats[measures + lane]) < ramp);
  }
  if (edges === 0) return;
  pack(floats, EDGE_POINTS, POINTS, 2, edges);

  if (hasGradient) pack(floats, EDGE_FIELD, field, 3, edges);
  else {
    const found = walker.walk(steps, start, end, EDGE_POINTS, edges, Wants.gradient);
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE) run.copy(edges, EDGE_FIELD + plane, found + plane);
  }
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
  const { machine } = walker;
  const { floats } = machine;
  runPaintBatch(machine, 'strokeNeedsProbes', count, COVERAGE, [PASS_FIELD, LEVELS, softness]);
  let lane = 0;
  while (lane < count && floats[COVERAGE + lane] === 0) lane++;
  const [inward, outward] =
    lane < count
      ? [INWARD_VALUES, probe(walker, steps, start, end, POINTS, PASS_FIELD, count, scale)]
      : [PASS_FIELD, PASS_FIELD];
  runPaintBatch(machine, 'strokeCoverage', count, BANDS, [PASS_FIELD, inward, outward, LEVELS, softness]);
}
