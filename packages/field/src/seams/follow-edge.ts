// A shape is only a formula. To find the lines and arcs of its edge, walk along it: fit a circle to a short stretch,
// follow that for as long as the value stays zero, and look around the end for where the edge goes next.
import type { Contour } from '../outlines/contour.ts';
import { Edge } from '../outlines/edge.ts';
import { hypot, type Vec2 } from '../scalar.ts';

/** A true distance, at least near the edge. */
export type Distance = (x: number, y: number) => number;

// As shares of the shape's size:
/** A point with a smaller value is on the edge. */
const TOLERANCE = 1e-11;
/** The first step along a piece. No piece may be shorter than three. */
export const FIRST_STEP = 1e-5;
/** Any other curve passes for an arc over less than this. */
const SHORT = 2e-3;

const MOST_SHORT_IN_A_ROW = 8;
const MAX_PIECES = 4096;
/** In radians. A longer arc is split, at an angle that no shape favours. */
const MOST_SWEEP = 1.2345;
const SHARPEST_CORNER = 1e-3;

/** A line or a circle, from a point on. */
class Course {
  constructor(
    readonly start: Vec2,
    readonly heading: number,
    readonly curvature: number,
  ) {}

  static through(start: Vec2, middle: Vec2, end: Vec2): Course {
    const [ax, ay, bx, by] = [
      middle[0] - start[0],
      middle[1] - start[1],
      end[0] - start[0],
      end[1] - start[1],
    ];
    const chord = hypot(bx, by);
    const curvature = (2 * (ax * by - ay * bx)) / (hypot(ax, ay) * hypot(bx - ax, by - ay) * chord);
    return new Course(start, Math.atan2(by, bx) - Math.asin((curvature * chord) / 2), curvature);
  }

  at(length: number): Vec2 {
    const half = (this.curvature * length) / 2;
    return toward(this.start, this.heading + half, half === 0 ? length : (length * Math.sin(half)) / half);
  }

  /** The point of the edge beside one of the course. */
  landed(length: number, distance: Distance): Vec2 {
    const point = this.at(length);
    return toward(point, this.heading + this.curvature * length + Math.PI / 2, distance(...point));
  }
}

function toward([x, y]: Vec2, angle: number, length: number): Vec2 {
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

const headingOf = (from: Vec2, to: Vec2) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** The last number from `low` toward `high` that passes a test, to a trillionth of the way. */
function bisect(low: number, high: number, passes: (middle: number) => boolean): number {
  let [good, bad] = [low, high];
  for (let round = 0; round < 40; round++) {
    const middle = (good + bad) / 2;
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/**
 * The loop through a point in the middle of a piece, with the fill on its right. Undefined unless it is all lines and
 * arcs. A notch that is narrower than `stride` may be stepped over.
 */
export function followEdge(
  distance: Distance,
  size: number,
  stride: number,
  seed: Vec2,
  heading: number,
): Contour | undefined {
  const [tolerance, step] = [TOLERANCE * size, FIRST_STEP * size];
  const isOnEdge = (point: Vec2) => Math.abs(distance(...point)) <= tolerance;

  /** A small circle around a corner meets the edge twice: where it came from, and where it goes. */
  function courseFrom(corner: Vec2, behind: Vec2): Course | undefined {
    const isOutside = (angle: number) => distance(...toward(corner, angle, step)) > 0;
    const back = headingOf(corner, behind);
    const [left, right] = [back + SHARPEST_CORNER, back + 2 * Math.PI - SHARPEST_CORNER];
    if (!isOutside(left) || isOutside(right)) return undefined;
    const straight = new Course(corner, bisect(left, right, isOutside), 0);
    const points = [1, 2, 3].map((steps) => straight.landed(steps * step, distance));
    return points.every(isOnEdge) ? Course.through(points[0], points[1], points[2]) : undefined;
  }

  /** Each stretch that proves true makes the fit good enough for one that is twice as long. */
  function follow(first: Course): { course: Course; length: number } {
    let [course, length] = [first, 2 * step];
    for (;;) {
      const most = MOST_SWEEP / Math.abs(course.curvature);
      const next = Math.min(2 * length, length + stride, most);
      if (!isOnEdge(course.at(next)))
        return { course, length: bisect(length, next, (middle) => isOnEdge(course.at(middle))) };
      course = Course.through(course.start, course.landed(next / 2, distance), course.landed(next, distance));
      length = next;
      if (next === most) return { course, length };
    }
  }

  const points = [seed];
  const bulges: number[] = [];
  let behind = new Course(seed, heading, 0).landed(-step, distance);
  for (let short = 0; short < MOST_SHORT_IN_A_ROW && points.length < MAX_PIECES; ) {
    const corner = points[points.length - 1];
    const first = courseFrom(corner, behind);
    if (!first) return undefined;
    const { course, length } = follow(first);
    const end = course.at(length);
    const curvature = Math.abs(course.curvature) * length ** 2 < 100 * tolerance ? 0 : course.curvature;
    const piece = new Edge(...corner, ...end, curvature);
    if (points.length > 1 && Math.abs(piece.side(...seed)) < 100 * tolerance && piece.spans(...seed))
      return { points, bulges: [...bulges, new Edge(...corner, ...seed, curvature).bulge], closed: true };
    points.push(end);
    bulges.push(piece.bulge);
    behind = course.at(length - step);
    short = length < SHORT * size ? short + 1 : 0;
  }
  return undefined;
}
