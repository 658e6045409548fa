import type { Bounds } from '../bounds/box.ts';
import { type Area, areaOfBox } from '../outlines/areas.ts';
import type { Contour } from '../outlines/contour.ts';
import { pieceDistance } from '../outlines/piece.ts';
import { edgesOf } from '../outlines/quadrants.ts';
import type { Piece } from '../outlines/table.ts';
import { fract, hypot, mix, type Vec2 } from '../scalar.ts';
import { type Distance, FIRST_STEP, followEdge } from './follow-edge.ts';

/** From this many points of its box, the way to the edge is tried. Each loop is the nearest to some of them. */
const PROBES = 64;

/** As shares of the size. The second is for a shape in which the first has stepped over a notch. */
const STRIDES = [1 / 64, 1 / 4096];

/** For a convex shape, whether it is all of its box. */
export function fillsBox(distance: Distance, box: Bounds): boolean {
  const [width, height] = [box[2] - box[0], box[3] - box[1]];
  return (
    width * height > 0 &&
    areaOfBox(box)[0].points.every(([x, y]) => distance(x, y) <= 1e-15 * (width + height))
  );
}

/** The loops around one shape that lies within a box. Undefined unless they are all lines and arcs, around some area. */
export function traceShape(distance: Distance, box: Bounds, isConvex: boolean): Area | undefined {
  const size = Math.max(box[2] - box[0], box[3] - box[1]);
  if (!(box[2] > box[0] && box[3] > box[1])) return undefined;
  for (const stride of isConvex ? [1] : STRIDES) {
    const loops: Contour[] = [];
    const pieces: Piece[] = [];
    const isKnown = ([x, y]: Readonly<Vec2>) =>
      pieces.some((piece) => pieceDistance(x, y, ...piece) < 1e-8 * size);
    let isSound = true;
    for (let probe = 1; probe <= PROBES && isSound && !(isConvex && loops.length > 0); probe++) {
      const seed = seedNear(distance, size, probeIn(box, probe));
      if (!seed || isKnown(seed.point)) continue;
      const loop = followEdge(distance, size, stride * size, seed.point, seed.heading);
      if (!loop) return undefined;
      isSound = !loop.points.some(isKnown);
      loops.push(loop);
      pieces.push(...edgesOf([loop]).map((edge) => edge.toPiece()));
    }
    if (isSound) return loops.length > 0 ? loops : undefined;
  }
  return undefined;
}

/** Points that spread evenly however many are taken, by Martin Roberts's sequence. */
function probeIn([left, top, right, bottom]: Bounds, index: number): Vec2 {
  return [mix(left, right, fract(0.7548776662 * index)), mix(top, bottom, fract(0.569840291 * index))];
}

/** The point of the edge that is nearest to a probe, and its direction, if that is well within a piece. */
function seedNear(
  distance: Distance,
  size: number,
  probe: Vec2,
): { point: Vec2; heading: number } | undefined {
  const small = 1e-7 * size;
  let [x, y] = probe;
  let [normalX, normalY] = [0, 0];
  for (let round = 0; round < 3; round++) {
    normalX = (distance(x + small, y) - distance(x - small, y)) / (2 * small);
    normalY = (distance(x, y + small) - distance(x, y - small)) / (2 * small);
    if (Math.abs(hypot(normalX, normalY) - 1) > 1e-4) return undefined;
    const value = distance(x, y);
    [x, y] = [x - value * normalX, y - value * normalY];
  }
  const along = 4 * FIRST_STEP * size;
  const [before, after] = [-along, along].map((by) => distance(x - by * normalY, y + by * normalX));
  if (Math.abs(before) > 0.05 * along || Math.abs(before - after) > 1e-6 * along) return undefined;
  return { point: [x, y], heading: Math.atan2(normalX, -normalY) };
}
