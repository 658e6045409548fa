import {
  EDGE_FIELD,
  EDGE_POINTS,
  GRADIENT,
  LANES,
  PASS_FIELD,
  PLANE,
  POINTS,
  RIDGE,
  RIDGE_PROBES,
} from '../machine/memory.ts';
import type { LayerPaint } from '../program/resolved.ts';
import type { Walker } from '../walk/walker.ts';
import { walkBothSides } from './probes.ts';

/** The lane that each pixel on a slope came from. */
const slopeLanes = /* @__PURE__ */ new Int32Array(LANES);

const SHARE = RIDGE + 2 * PLANE;

/** Fills the planes of the far slope and its share. The pixels on the pass's slope are packed together, and only they get probes. */
export function findRidges(
  walker: Walker,
  { scale, ridgeDepth }: LayerPaint,
  tape: Int32Array,
  start: number,
  end: number,
  count: number,
): void {
  const { floats, run } = walker.machine;
  run.mayHaveRidge(count, SHARE, PASS_FIELD, ridgeDepth);
  let packed = 0;
  for (let lane = 0; lane < count; lane++) if (floats[SHARE + lane] > 0) slopeLanes[packed++] = lane;
  for (const plane of [0, PLANE]) run.copy(count, RIDGE + plane, PASS_FIELD + GRADIENT + plane);
  if (packed === 0) return;
  for (let at = 0; at < packed; at++) {
    const lane = slopeLanes[at];
    for (let plane = 0; plane < 2 * PLANE; plane += PLANE)
      floats[EDGE_POINTS + plane + at] = floats[POINTS + plane + lane];
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE)
      floats[EDGE_FIELD + plane + at] = floats[PASS_FIELD + plane + lane];
  }
  for (const diagonal of [0, 1]) {
    const place = (out: number, side: number) =>
      run.ridgePoints(packed, out, EDGE_POINTS, 2 * diagonal + (side + 1) / 2);
    const first = RIDGE_PROBES + 2 * PLANE * diagonal;
    run.copy(packed, first + PLANE, walkBothSides(walker, tape, start, end, packed, place, first, scale));
  }
  run.findRidge(packed, EDGE_FIELD, EDGE_FIELD, RIDGE_PROBES);
  for (let at = 0; at < packed; at++)
    for (let plane = 0; plane < 3 * PLANE; plane += PLANE)
      floats[RIDGE + plane + slopeLanes[at]] = floats[EDGE_FIELD + plane + at];
}
