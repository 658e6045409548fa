import { angleOf, between, nearestOf, type Piece, type Point, polar, TURN } from './pieces.ts';

/** A shape's boundary and inside, built without its kernel. */
export interface Outline {
  pieces: Piece[];
  /** How far the shape reaches beyond its pieces. */
  margin: number;
  /** The signed distance. If `isBuried`, the point is deeper inside than that, by an amount not worked out. */
  measure(point: Point): { distance: number; isBuried?: boolean };
  /** Whether the pieces stand for a boundary with no end. They must run at least 50 times the shape's size. */
  isEndless?: boolean;
}

/** Builders by shape name. Each gets all options, as plain numbers, full lists and words. */
export type Outlines = Record<string, (options) => Outline>;

function nearestOn(pieces: Piece[], point: Point): Point {
  return nearestOf(
    point,
    pieces.map((piece) => piece.nearest(point)),
  );
}

/** Whether pieces that join end to end into loops wind around a point. */
export function encloses(pieces: Piece[], [x, y]: Point): boolean {
  let winding = 0;
  for (const { points } of pieces) {
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1], points[index]];
      const [ax, ay, bx, by] = [from[0] - x, from[1] - y, to[0] - x, to[1] - y];
      winding += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
    }
  }
  return Math.abs(winding) > TURN / 2;
}

/** The area within a boundary. Without `contains`, the pieces must join into loops, with holes running backward. */
export function region(pieces: Piece[], contains = (point: Point) => encloses(pieces, point)): Outline {
  return {
    pieces,
    margin: 0,
    measure: (point) => ({ distance: between(point, nearestOn(pieces, point)) * (contains(point) ? -1 : 1) }),
  };
}

/** Everything within half a width of some pieces. */
export function stroke(pieces: Piece[], width = 0): Outline {
  const margin = width / 2;
  return {
    pieces,
    margin,
    measure(point) {
      const foot = nearestOn(pieces, point);
      const offset = between(point, foot);
      if (offset >= margin || offset < 1e-4 * margin) return { distance: offset - margin };
      // Where the stroke runs over itself, the way straight out ends inside it.
      const exit = polar(margin, angleOf(foot, point), foot);
      return { distance: offset - margin, isBuried: between(exit, nearestOn(pieces, exit)) < 0.999 * margin };
    },
  };
}

export const endless = (outline: Outline): Outline => ({ ...outline, isEndless: true });
