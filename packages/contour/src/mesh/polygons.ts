import { type Contour, contains, outline, type Vec2 } from '@isofield/field';
import { BoxIndex } from '@isofield/field/internal/geometry';
import { type Area, Areas, areaOfBox, edgesOf, signedArea } from '@isofield/field/internal/outlines';
import { nestingOf } from '../files/order.ts';

/** Corners are kept this share of the whole apart, so that they stay apart in the f32 of a file. */
const SNAP = 1e-6;

/** In snaps. */
const WIDEST_NOTCH = 1000;

const MAX_CORNERS = 1_000_000;

/** What loops enclose, as polygons that don't touch. Each is its outer ring and then its holes. */
export function toPolygons(loops: readonly Contour[], tolerance: number, size: number): Vec2[][][] {
  // Chords may cross where their arcs did not, so the flattened loops are untangled again.
  const rings = parted(new Areas(SNAP * size).exclude([flatten(loops, tolerance)]), SNAP * size);
  const within = nestingOf(rings);
  const areas = rings.map(signedArea);
  const free = new Set([...areas.keys()].filter((at) => areas[at] < 0));
  const outers = [...areas.keys()].filter((at) => areas[at] > 0).sort((a, b) => areas[a] - areas[b]);
  return outers.map((outer) => {
    const near = within(outer).filter((at) => free.has(at));
    const field = near.length > 0 ? outline({ contours: [rings[outer]] }) : undefined;
    const holes = near.filter((at) => field && contains(field, ...rings[at].points[0]) && free.delete(at));
    return [outer, ...holes].map((at) => rings[at].points as Vec2[]);
  });
}

function flatten(loops: readonly Contour[], tolerance: number): Contour[] {
  let corners = 0;
  return loops.map((loop) => {
    const points = edgesOf([loop]).flatMap((edge) => {
      // Even steps along the chord are longer on the arc, by up to this much toward its ends.
      const sag = (Math.abs(edge.curvature) * (edge.chord / edge.cosine) ** 2) / 8;
      const steps = Math.ceil(Math.sqrt(sag / tolerance)) || 1;
      corners += steps;
      if (corners > MAX_CORNERS)
        throw new RangeError(
          `toSTL: the outline is past the limit of ${MAX_CORNERS} corners. Raise the tolerance`,
        );
      return Array.from({ length: steps }, (_, step) => edge.pointAt(step / steps));
    });
    return { points, closed: true };
  });
}

/** Where loops touch, four walls would meet in one edge. A tiny notch at each such place parts them. */
function parted(loops: Area, snap: number, half = 8 * snap): Area {
  const edges = edgesOf(loops);
  const index = new BoxIndex(edges.map(({ box }) => box));
  const notches = edges.flatMap(({ startX: x, startY: y }) => {
    const meeting = index.meeting([x, y, x, y], snap).filter((at) => edges[at].distanceTo(x, y) < snap / 2);
    return meeting.length > 2 ? [areaOfBox([x - half, y - half, x + half, y + half])] : [];
  });
  if (notches.length === 0 || half > WIDEST_NOTCH * snap) return loops;
  const areas = new Areas(snap);
  // Where loops meet at a shallow angle, they still touch at the notch's side.
  return parted(
    areas.subtract(
      loops,
      areas.uniteAll(notches, (notch) => notch),
    ),
    snap,
    4 * half,
  );
}
