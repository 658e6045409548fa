import { endless, type Outlines, region, stroke } from '../outline.ts';
import { angleOf, arc, between, line, ORIGIN, type Piece, type Point, polar, TURN } from '../pieces.ts';

/** A straight or circular piece, cut to run from one value of t to another. */
type Cuttable = (from: number, to: number) => Piece;

const cuttableArc =
  (center: Point, radius: number, start: number, sweep: number): Cuttable =>
  (from, to) =>
    arc(center, radius, start + from * sweep, (to - from) * sweep);

const cuttableLine =
  (start: Point, end: Point): Cuttable =>
  (from, to) =>
    line(line(start, end).at(from), line(start, end).at(to));

/** The stretches of a piece whose points pass a test, with each end found by bisection. */
function stretchesOf(cut: Cuttable, passes: (point: Point) => boolean): Piece[] {
  const STEPS = 256;
  const { at } = cut(0, 1);
  const ends = passes(at(0)) ? [0] : [];
  for (let step = 1; step <= STEPS; step++) {
    let [low, high] = [(step - 1) / STEPS, step / STEPS];
    const isPassing = passes(at(high));
    if (isPassing === (ends.length % 2 === 1)) continue;
    while (high - low > 1e-13) {
      const middle = (low + high) / 2;
      if (passes(at(middle)) === isPassing) high = middle;
      else low = middle;
    }
    ends.push(high);
  }
  // A single point that passes is no boundary.
  return ends.flatMap((from, index) =>
    index % 2 === 0 && (ends[index + 1] ?? 1) - from > 1e-8 ? cut(from, ends[index + 1] ?? 1) : [],
  );
}

/** A stroke that may run over itself. Its boundary is what the rest of it leaves uncovered of the given edges. */
function overlappingStroke(spine: Piece[], width: number, edges: Cuttable[]) {
  const { measure } = stroke(spine, width);
  const pieces = edges.flatMap((edge) => stretchesOf(edge, (point) => measure(point).distance > -1e-11));
  return region(pieces, (point) => measure(point).distance < 1e-11);
}

function annulus({ radius, width }) {
  const hole = radius > width / 2 ? [arc(ORIGIN, radius - width / 2, 0, -TURN)] : [];
  return region([arc(ORIGIN, radius + width / 2), ...hole]);
}

/** A band with square ends, which run straight on for `legLength`. */
function flatArc({ radius, width, start, sweep }, legLength = 0) {
  if (Math.abs(sweep) >= TURN) return annulus({ radius, width });
  const [inner, outer, end] = [Math.max(radius - width / 2, 0), radius + width / 2, start + sweep];
  const leg = (angle: number, heading: number, from: number, to: number) => {
    const [first, last] = [polar(from, angle), polar(to, angle)];
    const [second, third] = [first, last].map((point) => polar(legLength, angle + heading, point));
    return [line(first, second), line(second, third), line(third, last)];
  };
  return region([
    arc(ORIGIN, outer, start, sweep),
    ...leg(end, TURN / 4, outer, inner),
    arc(ORIGIN, inner, end, -sweep),
    ...leg(start, -TURN / 4, inner, outer),
  ]);
}

function roundArc({ radius, width, start, sweep }) {
  const turned = Math.abs(sweep);
  const first = Math.min(start, start + sweep);
  return overlappingStroke([arc(ORIGIN, radius, first, turned)], width, [
    cuttableArc(ORIGIN, radius + width / 2, first, turned),
    ...(radius > width / 2 ? [cuttableArc(ORIGIN, radius - width / 2, first, turned)] : []),
    cuttableArc(polar(radius, first), width / 2, first, -TURN / 2),
    cuttableArc(polar(radius, first + turned), width / 2, first + turned, TURN / 2),
  ]);
}

function cutDisk({ radius, height }) {
  if (height >= 2 * radius) return region([arc(ORIGIN, radius)]);
  const halfSweep = Math.acos(1 - height / radius);
  const rim = arc(ORIGIN, radius, -TURN / 4 - halfSweep, 2 * halfSweep);
  return region([rim, line(rim.at(1), rim.at(0))]);
}

export const outlines: Outlines = {
  circle: ({ radius }) => region([arc(ORIGIN, radius)]),
  segment: ({ from, to, width }) => stroke([line(from, to)], width),
  halfPlane({ normal, offset }) {
    const outward = angleOf(ORIGIN, normal);
    const foot = polar(offset, outward);
    const edge = line(polar(1e7, outward - TURN / 4, foot), polar(1e7, outward + TURN / 4, foot));
    return endless(region([edge], (point) => Math.cos(angleOf(foot, point) - outward) < 0));
  },
  line({ from, to, width }) {
    const heading = angleOf(from, to);
    return endless(stroke([line(polar(-1e7, heading, from), polar(1e7, heading, from))], width));
  },
  annulus,
  arc: (options) => {
    const hasCaps = options.caps === 'round' && options.sweep !== 0 && Math.abs(options.sweep) < TURN;
    return hasCaps ? roundArc(options) : flatArc(options);
  },
  pie: ({ radius, start, sweep }) => flatArc({ radius: radius / 2, width: radius, start, sweep }),
  horseshoe({ radius, width, sweep, legLength }) {
    const toAxis =
      sweep > TURN / 2 ? Math.max(radius - width / 2, 0) * Math.tan((TURN - sweep) / 2) : Infinity;
    return flatArc({ radius, width, start: TURN / 4 - sweep / 2, sweep }, Math.min(legLength, toAxis));
  },
  cutDisk,
  semicircle: ({ radius }) => cutDisk({ radius, height: radius }),
  unevenCapsule({ from, to, fromRadius, toRadius }) {
    const spread = Math.acos((fromRadius - toRadius) / between(from, to));
    if (Number.isNaN(spread))
      return region([fromRadius > toRadius ? arc(from, fromRadius) : arc(to, toRadius)]);
    const head = arc(to, toRadius, angleOf(from, to) - spread, 2 * spread);
    const tail = arc(from, fromRadius, angleOf(from, to) + spread, TURN - 2 * spread);
    return region([head, line(head.at(1), tail.at(0)), tail, line(tail.at(1), head.at(0))]);
  },
  roundedCross({ size: [w, h] }) {
    const tips: Point[] = [
      [w / 2, 0],
      [0, h / 2],
      [-w / 2, 0],
      [0, -h / 2],
    ];
    // An arc turns by twice the angle between its chord and its tangent, which here is the longer axis.
    const sweep = 2 * Math.atan2(Math.min(w, h), Math.max(w, h));
    return region(
      tips.map((to, index) => {
        const from = tips.at(index - 1);
        if (sweep === 0) return line(from, to);
        const radius = between(from, to) / 2 / Math.sin(sweep / 2);
        const start = angleOf(from, to) + sweep / 2 + TURN / 4;
        return arc(polar(-radius, start, from), radius, start, -sweep);
      }),
    );
  },
  roundedX({ size, width }) {
    const radius = Math.min(width, size) / 2;
    const headings = [1, 3, 5, 7].map((eighths) => (eighths * TURN) / 8);
    const endOf = (heading: number) => polar((size / 2 - radius) * Math.SQRT2, heading);
    const edges = headings.flatMap((heading) => [
      cuttableArc(endOf(heading), radius, heading - TURN / 4, TURN / 2),
      ...[-radius, radius].map((side) =>
        cuttableLine(polar(side, heading + TURN / 4), polar(side, heading + TURN / 4, endOf(heading))),
      ),
    ]);
    return overlappingStroke(
      headings.map((heading) => line(ORIGIN, endOf(heading))),
      2 * radius,
      edges,
    );
  },
};
