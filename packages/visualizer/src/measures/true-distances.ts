import type { Bounds } from '@isofield/field';
import { mix } from '@isofield/field/internal/geometry';
import { longerSide } from '@isofield/scene/internal/drawings';
import type { Sheet } from '../sheet.ts';
import { findEdgePoints } from './edge-points.ts';
import { PointSet } from './nearest.ts';

const SPOTS = 8;
/** The search for an outline gives up this many views away. */
const FURTHEST = 1e5;

/** No point of a box is further than this from the set. */
function furthestFrom(edge: PointSet, [minX, minY, maxX, maxY]: Bounds): number {
  const shares = Array.from({ length: SPOTS }, (_, spot) => (spot + 0.5) / SPOTS);
  const distances = shares.flatMap((u) =>
    shares.map((v) => edge.distanceFrom(mix(minX, maxX, u), mix(minY, maxY, v))),
  );
  return Math.max(...distances) + Math.hypot(maxX - minX, maxY - minY) / SPOTS / 2;
}

/** Each pixel's distance from the outline, in the view or out of it. Undefined if there is no outline. */
export function measureTrueDistances(sheet: Sheet): Float32Array<ArrayBuffer> | undefined {
  const { bounds } = sheet.viewport;
  const size = longerSide(bounds);
  for (let margin = size / 8; margin < Math.min(FURTHEST * size, 1e16); margin *= 4) {
    const points = findEdgePoints(sheet, margin);
    if (points.length === 0) continue;
    const edge = new PointSet(points);
    const needed = furthestFrom(edge, bounds);
    const wider = needed > margin ? findEdgePoints(sheet, needed) : [];
    return (wider.length > 0 ? new PointSet(wider) : edge).distances(sheet.viewport);
  }
  return undefined;
}
