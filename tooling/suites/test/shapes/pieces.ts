// What outlines are made of. Nothing here knows any kernel.

export type Point = readonly [x: number, y: number];

/** A stretch of boundary, from t = 0 to t = 1. */
export interface Piece {
  at(t: number): Point;
  /** Points along it from end to end, close enough together to stand for it. */
  points: Point[];
  nearest(point: Point): Point;
}

export const TURN = 2 * Math.PI;
export const ORIGIN: Point = [0, 0];

export const between = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const angleOf = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);
export const polar = (radius: number, angle: number, [x, y] = ORIGIN): Point => [
  x + radius * Math.cos(angle),
  y + radius * Math.sin(angle),
];

/** The candidate nearest to a point. */
export function nearestOf(point: Point, candidates: Point[]): Point {
  return candidates.reduce((best, next) => (between(point, next) < between(point, best) ? next : best));
}

const sample = (at: Piece['at'], steps: number) => Array.from({ length: steps + 1 }, (_, i) => at(i / steps));

export function line(from: Point, to: Point): Piece {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const at = (t: number): Point => [from[0] + t * dx, from[1] + t * dy];
  return {
    at,
    points: [from, to],
    nearest([x, y]) {
      const t = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy) || 0;
      return at(Math.min(Math.max(t, 0), 1));
    },
  };
}

/** A circular arc. A positive sweep is clockwise on screen. */
export function arc(center: Point, radius: number, start = 0, sweep = TURN): Piece {
  const at = (t: number) => polar(radius, start + t * sweep, center);
  return {
    at,
    points: sample(at, Math.ceil(24 * Math.max(Math.abs(sweep), Math.sqrt(Math.abs(sweep)))) || 1),
    nearest(point) {
      const turned = (angleOf(center, point) - start) * Math.sign(sweep);
      const t = (turned - TURN * Math.floor(turned / TURN)) / Math.abs(sweep);
      return t <= 1 ? at(t) : nearestOf(point, [at(0), at(1)]);
    },
  };
}

/** Any parametric curve. Each of its samples that is nearer than both neighbours is refined by ternary search. */
export function curve(pointAt: (t: number) => Point, from = 0, to = 1, steps = 400): Piece {
  const at = (t: number) => pointAt(from + t * (to - from));
  const points = sample(at, steps);

  function refine(point: Point, index: number): Point {
    let [low, high] = [Math.max(index - 1, 0) / steps, Math.min(index + 1, steps) / steps];
    for (let round = 0; round < 48; round++) {
      const [left, right] = [low + 0.45 * (high - low), low + 0.55 * (high - low)];
      if (between(point, at(left)) < between(point, at(right))) high = right;
      else low = left;
    }
    return at((low + high) / 2);
  }

  return {
    at,
    points,
    nearest(point) {
      const distances = points.map((one) => between(point, one));
      const found = [points[0], points[steps]];
      for (let index = 0; index <= steps; index++) {
        const isDip = !(distances[index - 1] <= distances[index] || distances[index + 1] < distances[index]);
        if (isDip) found.push(refine(point, index));
      }
      return nearestOf(point, found);
    },
  };
}
