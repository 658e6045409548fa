import { type Outline, region } from './outline.ts';
import { angleOf, arc, between, line, type Piece, type Point, polar, TURN } from './pieces.ts';

const cyclic = <T>(list: T[], index: number) => list.at(index % list.length);

/** The signed angle by which a loop turns at each corner. */
function turnsOf(corners: Point[]): number[] {
  return corners.map((corner, index) => {
    const turn = angleOf(corner, cyclic(corners, index + 1)) - angleOf(cyclic(corners, index - 1), corner);
    return turn - TURN * Math.round(turn / TURN);
  });
}

/** A loop of straight edges with an arc of its own radius set into each corner. */
export function filleted(corners: Point[], radii: number[]): Piece[] {
  const turns = turnsOf(corners);
  const arcs = corners.map((corner, index) => {
    const [turn, radius] = [turns[index], radii[index]];
    const heading = angleOf(cyclic(corners, index - 1), corner);
    const inward = heading + (turn < 0 ? -TURN : TURN) / 4;
    const start = polar(-radius * Math.abs(Math.tan(turn / 2)), heading, corner);
    return arc(polar(radius, inward, start), radius, inward + TURN / 2, radius && turn);
  });
  return arcs.flatMap((one, index) => [one, line(one.at(1), cyclic(arcs, index + 1).at(0))]);
}

/** The largest radius at which the arcs at the two ends of every edge leave room for each other. */
export function fittingRadius(corners: Point[]): number {
  const takes = turnsOf(corners).map((turn) => Math.abs(Math.tan(turn / 2)));
  const lengths = corners.map((corner, index) => between(corner, cyclic(corners, index + 1)));
  if (Math.min(...lengths) < 1e-9 || Math.max(...takes) > 1e9) return 0;
  return Math.min(...lengths.map((length, index) => length / (takes[index] + cyclic(takes, index + 1))));
}

/** A polygon whose corners all get one radius, clamped to fit. */
export function polygon(corners: Point[], cornerRadius = 0): Outline {
  const radius = Math.min(cornerRadius, fittingRadius(corners));
  return region(
    filleted(
      corners,
      corners.map(() => radius),
    ),
  );
}

/**
 * A convex polygon as a disc rolling around inside it draws it. Unlike in {@link polygon}, a short edge does not
 * limit the radius: once it has shrunk to nothing, its neighbours meet.
 */
export function convexPolygon(given: Point[], cornerRadius = 0): Outline {
  const corners = given.filter((corner, index) => between(corner, cyclic(given, index + 1)) > 1e-9);
  if (corners.length < 3) return polygon(given);
  const fit = fittingRadius(corners);
  if (cornerRadius <= fit || fit === 0) return polygon(corners, cornerRadius);

  const turns = turnsOf(corners);
  const pieces = filleted(
    corners,
    corners.map(() => fit),
  );
  const usedUp = [...corners.keys()].filter(
    (index) => between(pieces[2 * index + 1].at(0), pieces[2 * index + 1].at(1)) < 1e-7,
  );
  // Neighbours that are parallel, or that part, never meet: the disc has filled the polygon.
  const turnAround = (index: number) => Math.abs(turns[index] + cyclic(turns, index + 1));
  if (usedUp.some((index) => turnAround(index) > TURN / 2 - 1e-9)) return region(pieces);

  const [edge] = usedUp;
  const [before, start, end] = [-1, 0, 1].map((step) => cyclic(corners, edge + step));
  const [first, second] = [turns[edge], cyclic(turns, edge + 1)];
  const meeting = polar(
    (between(start, end) * Math.sin(second)) / Math.sin(first + second),
    angleOf(before, start),
    start,
  );
  return convexPolygon(
    corners.with(edge, meeting).filter((corner) => corner !== end),
    cornerRadius,
  );
}
