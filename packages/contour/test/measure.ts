// Checks that know nothing of how contours are made: they use `evaluate`, and geometry written afresh.
import { evaluate, gradient } from '@isofield/field';
import Flatbush from 'flatbush';

/** Each edge with its circle, if it has one. */
export function edgesOf({ points, bulges = [], closed }) {
  return points.slice(0, closed ? undefined : -1).map((from, index) => {
    const to = points[(index + 1) % points.length];
    const sweep = 4 * Math.atan(bulges[index] ?? 0);
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const inward = 0.5 / Math.tan(sweep / 2);
    const center = [from[0] + dx / 2 - inward * dy, from[1] + dy / 2 + inward * dx];
    const radius = Math.hypot(dx, dy) / 2 / Math.abs(Math.sin(sweep / 2));
    return { from, to, sweep, center, radius, angle: Math.atan2(dy, dx) };
  });
}

/** A contour's points, with arcs cut into chords that are within `sag`. A closed one repeats its first. */
export function flatten(contour, sag) {
  const points = edgesOf(contour).flatMap(({ from, sweep, center, radius }) => {
    const count = sweep ? Math.ceil(Math.abs(sweep) * Math.sqrt(radius / sag / 8)) : 1;
    const start = Math.atan2(from[1] - center[1], from[0] - center[0]);
    return Array.from({ length: count }, (_, step) => {
      const angle = start + (sweep * step) / count;
      return step ? [center[0] + radius * Math.cos(angle), center[1] + radius * Math.sin(angle)] : from;
    });
  });
  return [...points, contour.closed ? points[0] : contour.points.at(-1)];
}

/** Positive if it runs clockwise on screen. */
export function areaOf(contour) {
  const [x, y] = contour.points[0];
  return edgesOf(contour).reduce((sum, { from, to, sweep, radius }) => {
    const segment = sweep ? (radius ** 2 * (sweep - Math.sin(sweep))) / 2 : 0;
    return sum + segment + ((from[0] - x) * (to[1] - y) - (from[1] - y) * (to[0] - x)) / 2;
  }, 0);
}

/** How sharply a closed contour turns at each point. */
export function turnsOf(contour) {
  return edgesOf(contour).map((edge, index, all) => {
    const before = all.at(index - 1);
    const turn = edge.angle - edge.sweep / 2 - before.angle - before.sweep / 2;
    return Math.atan2(Math.sin(turn), Math.cos(turn));
  });
}

/** The segments of some polylines, indexed. */
export class Segments {
  constructor(polylines) {
    this.list = polylines.flatMap((points) => points.slice(1).map((to, index) => [...points[index], ...to]));
    if (this.list.length === 0) return;
    this.index = new Flatbush(this.list.length);
    for (const segment of this.list) this.index.add(...boxOf(segment));
    this.index.finish();
  }

  /** `Infinity` if it is over `limit`. */
  distanceFrom([x, y], limit) {
    const near = this.index?.search(x - limit, y - limit, x + limit, y + limit) ?? [];
    return near.reduce((least, item) => {
      const [ax, ay, bx, by] = this.list[item];
      const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
      const along = Math.min(1, Math.max(0, share));
      return Math.min(least, Math.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay)));
    }, Infinity);
  }

  /** Segments that cross another, with each end further than `margin` from it. */
  crossings(margin) {
    const side = ([ax, ay, bx, by], x, y) =>
      ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
    const straddles = (a, b) => {
      const ends = [side(a, b[0], b[1]), side(a, b[2], b[3])];
      return Math.min(...ends) < -margin && Math.max(...ends) > margin;
    };
    return this.list.filter((a) =>
      this.index
        .search(...boxOf(a))
        .some((item) => straddles(a, this.list[item]) && straddles(this.list[item], a)),
    );
  }
}

const boxOf = ([ax, ay, bx, by]) => [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];

/** Points of the true level set, by bisection along the lines of a grid. */
export function truePoints(field, { bounds, level = 0, params }, lines) {
  const isInside = ([x, y]) => evaluate(field, x, y, params) < level;
  const at = (column, row) => [
    bounds[0] + ((column + 0.3183) * (bounds[2] - bounds[0])) / lines,
    bounds[1] + ((row + 0.5772) * (bounds[3] - bounds[1])) / lines,
  ];
  const signs = Array.from({ length: lines ** 2 }, (_, index) =>
    isInside(at(index % lines, Math.floor(index / lines))),
  );
  const points = [];
  for (const [index, sign] of signs.entries()) {
    const [column, row] = [index % lines, Math.floor(index / lines)];
    for (const [right, down] of [
      [1, 0],
      [0, 1],
    ]) {
      if (column + right === lines || row + down === lines || signs[index + right + down * lines] === sign)
        continue;
      const ends = [at(column, row), at(column + right, row + down)];
      for (let round = 0; round < 22; round++) {
        const middle = [(ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2];
        ends[isInside(middle) === sign ? 0 : 1] = middle;
      }
      points.push(ends[0]);
    }
  }
  return points;
}

/** Whether the field takes its level within the tolerance of a point. */
function isNearLevel(field, [x, y], { tolerance, level = 0, params }) {
  const value = evaluate(field, x, y, params) - level;
  if (Math.abs(value) < 1e-5 * tolerance) return true;
  const [dx, dy] = gradient(field, x, y, params);
  const toward = Math.atan2(-value * dy, -value * dx);
  const crosses = (angle, reach) =>
    (evaluate(field, x + reach * Math.cos(angle), y + reach * Math.sin(angle), params) - level) * value <= 0;
  if (
    crosses(toward, tolerance) ||
    crosses(toward, Math.min(tolerance, (1.001 * Math.abs(value)) / Math.hypot(dx, dy)))
  )
    return true;
  // A sunflower of points, for a sliver or a crease.
  for (let seed = 1; seed <= 4000; seed++)
    if (crosses(2.39996 * seed, tolerance * Math.sqrt(seed / 4000))) return true;
  return false;
}

/** What is wrong with some contours: points too far from the truth, true points that they miss, crossings and loose ends. */
export function faultsOf(field, contours, options, truth) {
  const { tolerance, bounds } = options;
  const segments = new Segments(contours.map((one) => flatten(one, tolerance / 100)));
  const own = segments.list.flatMap(([ax, ay, bx, by]) => [
    [ax, ay],
    [(ax + bx) / 2, (ay + by) / 2],
  ]);
  const ends = contours.filter(({ closed }) => !closed).flatMap(({ points }) => [points[0], points.at(-1)]);
  const isOnBounds = (point) =>
    bounds?.some((side, index) => Math.abs(point[index % 2] - side) < tolerance / 100);
  const faults = {
    astray: own.filter((point) => !isNearLevel(field, point, options)),
    missed: truth.filter((point) => segments.distanceFrom(point, tolerance) > tolerance),
    crossing: segments.crossings(tolerance / 50),
    loose: ends.filter((point) => !isOnBounds(point)),
  };
  return Object.entries(faults).flatMap(([kind, places]) =>
    places.length ? `${places.length} ${kind}, as at ${places[0]}` : [],
  );
}
