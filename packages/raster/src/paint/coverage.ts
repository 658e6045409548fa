import type { Machine } from '../machine/machine.ts';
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
import type { LayerPaint } from '../program/resolved.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { probe } from './probes.ts';
import { runPaintBatch } from './slots.ts';

/** The lane that each edge pixel came from, and the same for a second choice among those. */
const edgeLanes = /* @__PURE__ */ new Int32Array(LANES);
const keptLanes = /* @__PURE__ */ new Int32Array(LANES);

/** Lists the lanes of a plane that are nearer to zero than `limit`, and returns how many there are. */
function listNearZero(
  floats: Float32Array,
  plane: number,
  count: number,
  limit: number,
  lanes: Int32Array,
): number {
  let found = 0;
  for (let lane = 0; lane < count; lane++) {
    lanes[found] = lane;
    found += +(Math.abs(floats[plane + lane]) < limit);
  }
  return found;
}

/** Copies the listed lanes of some planes, packed together. */
function pack(
  floats: Float32Array,
  to: number,
  from: number,
  planes: number,
  lanes: Int32Array,
  count: number,
): void {
  for (let plane = 0; plane < planes * PLANE; plane += PLANE)
    for (let at = 0; at < count; at++) floats[to + plane + at] = floats[from + plane + lanes[at]];
}

/** Lists and packs the points that a field's own gradients put on its edge, and returns how many there are. */
function packEdge(
  { floats, run }: Machine,
  points: number,
  field: number,
  count: number,
  lanes: Int32Array,
): number {
  run.isOffEdge(count, EDGE_FIELD, field);
  const edges = listNearZero(floats, EDGE_FIELD, count, 1, lanes);
  pack(floats, EDGE_POINTS, points, 2, lanes, edges);
  pack(floats, EDGE_FIELD, field, 3, lanes, edges);
  return edges;
}

/** The same for a field that has only values: the pixels within a slope of its edge get a walk for their gradients. */
function packNearEdge(
  walker: Walker,
  paint: LayerPaint,
  steps: Int32Array,
  start: number,
  end: number,
  values: number,
  count: number,
): number {
  const { machine } = walker;
  const near = listNearZero(machine.floats, values, count, paint.edgeSlope * Math.SQRT1_2, edgeLanes);
  if (near === 0) return 0;
  pack(machine.floats, EDGE_POINTS, POINTS, 2, edgeLanes, near);
  const field = walker.walk(steps, start, end, EDGE_POINTS, near, Wants.gradient);
  const mayBeShallow = paint.slope === Infinity || walker.program.formulas.size > 0;
  if (!mayBeShallow || near < count / 4) {
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE)
      machine.run.copy(near, EDGE_FIELD + plane, field + plane);
    return near;
  }
  // A formula may be far shallower than its bound. If most pixels are then near, all get their gradients from now on.
  const edges = packEdge(machine, EDGE_POINTS, field, near, keptLanes);
  if (near - edges > count / 2) paint.edgeSlope = Infinity;
  for (let edge = 0; edge < edges; edge++) edgeLanes[edge] = edgeLanes[keptLanes[edge]];
  return edges;
}

/**
 * Fills the coverage plane from a `field` at `count` points. The few pixels that an edge may cross are packed together,
 * and only they get two probes. If the paint's `edgeSlope` is infinite, the field must come with its gradient.
 */
export function cover(
  walker: Walker,
  paint: LayerPaint,
  steps: Int32Array,
  start: number,
  end: number,
  field: number,
  count: number,
): void {
  const { floats, run } = walker.machine;
  run.isInside(count, COVERAGE, field);
  const edges =
    paint.edgeSlope === Infinity
      ? packEdge(walker.machine, POINTS, field, count, edgeLanes)
      : packNearEdge(walker, paint, steps, start, end, field, count);
  if (edges === 0) return;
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
