import { convexPolygon, filleted, polygon } from '../fillets.ts';
import { type Outlines, region } from '../outline.ts';
import { angleOf, arc, between, ORIGIN, type Point, polar, TURN } from '../pieces.ts';

/** Corners from their coordinates, end to end. */
function corners(...numbers: number[]): Point[] {
  return numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]] as const]));
}

/** The corners of a shape that is the same on both sides of the y axis, from those on the right. */
function mirrored(...numbers: number[]): Point[] {
  const right = corners(...numbers);
  const left = right.map(([x, y]): Point => [-x, y]);
  return [...right, ...left.reverse()];
}

/** Corners given along and across the line between two points. */
function laidAlong(from: Point, to: Point, local: Point[]): Point[] {
  const heading = angleOf(from, to);
  return local.map(([along, across]) => polar(across, heading + TURN / 4, polar(along, heading, from)));
}

/** `count` copies of some corners, each a radius and a share of one sector clockwise from the top. */
function around(count: number, ...spokes: Point[]): Point[] {
  return Array.from({ length: count }, (_, sector) =>
    spokes.map(([radius, share]) => polar(radius, ((sector + share) / count - 0.25) * TURN)),
  ).flat();
}

/** An edge of no length is no edge, so it does not limit the radius. */
function withoutRepeats(given: Point[], cornerRadius: number) {
  const distinct = given.filter((corner, index) => between(corner, given.at(index - 1)) > 1e-9);
  return polygon(distinct.length > 1 ? distinct : given, cornerRadius);
}

const star = ({ count, radius, innerRadius, cornerRadius }) =>
  polygon(around(count, [radius, 0], [innerRadius, 0.5]), cornerRadius);

/** The star made by joining every second one of `count` points on a circle. */
function starOfChords(count: number, radius: number, cornerRadius: number) {
  const innerRadius = (radius * Math.cos(TURN / count)) / Math.cos(TURN / count / 2);
  return star({ count, radius, innerRadius, cornerRadius });
}

const trapezoid = ({ topWidth, bottomWidth, height, cornerRadius }) =>
  withoutRepeats(mirrored(topWidth / 2, -height / 2, bottomWidth / 2, height / 2), cornerRadius);

const kite = ({ size: [w, h], waist, cornerRadius }) =>
  withoutRepeats(mirrored(0, -h / 2, w / 2, (waist - 0.5) * h, 0, h / 2), cornerRadius);

/** A box whose corners have the given radii, clockwise from the top left. */
function box(w: number, h: number, radii: number[]) {
  return region(filleted(corners(-w / 2, -h / 2, w / 2, -h / 2, w / 2, h / 2, -w / 2, h / 2), radii));
}

export const outlines: Outlines = {
  box: ({ size: [w, h], cornerRadius }) =>
    box(
      w,
      h,
      cornerRadius.map((radius) => Math.min(radius, w / 2, h / 2)),
    ),
  capsule: ({ size: [w, h] }) => box(w, h, Array(4).fill(Math.min(w, h) / 2)),
  tunnel: ({ size: [w, h] }) => box(w, h, [Math.min(w / 2, h), Math.min(w / 2, h), 0, 0]),
  chamferedBox({ size: [w, h], chamfer, cornerRadius }) {
    const [x, y, cut] = [w / 2, h / 2, Math.min(chamfer, w / 2, h / 2)];
    return convexPolygon(mirrored(x - cut, -y, x, cut - y, x, y - cut, x - cut, y), cornerRadius);
  },
  orientedBox({ from, to, width, cornerRadius }) {
    const [span, side] = [between(from, to), width / 2];
    return polygon(laidAlong(from, to, corners(0, -side, span, -side, span, side, 0, side)), cornerRadius);
  },
  parallelogram: ({ size: [w, h], skew, cornerRadius }) =>
    polygon(
      corners(skew - w, -h, skew + w, -h, w - skew, h, -w - skew, h).map(([x, y]) => [x / 2, y / 2]),
      cornerRadius,
    ),
  kite,
  rhombus: (options) => kite({ ...options, waist: 0.5 }),
  trapezoid,
  isoscelesTriangle: ({ size: [bottomWidth, height], cornerRadius }) =>
    trapezoid({ topWidth: 0, bottomWidth, height, cornerRadius }),
  equilateralTriangle: ({ radius, cornerRadius }) => polygon(around(3, [radius, 0]), cornerRadius),
  triangle: ({ a, b, c, cornerRadius }) => polygon([a, b, c], cornerRadius),
  regularPolygon: ({ count, radius, cornerRadius }) => polygon(around(count, [radius, 0]), cornerRadius),
  star,
  pentagram: ({ radius, cornerRadius }) => starOfChords(5, radius, cornerRadius),
  hexagram: ({ radius, cornerRadius }) => starOfChords(6, radius, cornerRadius),
  cross({ size, width, cornerRadius }) {
    const [end, side] = [size / 2, Math.min(width, size) / 2];
    return polygon(
      mirrored(side, -end, side, -side, end, -side, end, side, side, side, side, end),
      cornerRadius,
    );
  },
  chevron({ size: [w, h], width, cornerRadius }) {
    const [x, y, depth] = [w / 2, h / 2, Math.min(width, h)];
    return polygon(corners(0, -y, x, y - depth, x, y, 0, depth - y, -x, y, -x, y - depth), cornerRadius);
  },
  arrow({ from, to, width, headWidth, headLength, cornerRadius }) {
    const [span, shaft, barb] = [between(from, to), width / 2, Math.max(headWidth, width) / 2];
    const neck = Math.max(span - headLength, 0);
    const local = corners(0, -shaft, neck, -shaft, neck, -barb, span, 0, neck, barb, neck, shaft, 0, shaft);
    return polygon(laidAlong(from, to, local), cornerRadius);
  },
  stairs({ size: [w, h], count, cornerRadius }) {
    const at = (across: number, up: number): Point => [w * (across / count - 0.5), h * (0.5 - up / count)];
    const steps = Array.from({ length: count }, (_, step) => [at(step, step), at(step, step + 1)]);
    return polygon([...steps.flat(), at(count, count), at(count, 0)], cornerRadius);
  },
  gear({ count, radius, innerRadius, toothShare, taper, holeRadius, cornerRadius }) {
    const flare = taper * Math.min(toothShare, 1 - toothShare);
    const [tip, root, inner] = [
      (toothShare - flare) / 2,
      (toothShare + flare) / 2,
      Math.min(innerRadius, radius),
    ];
    const teeth = polygon(
      around(count, [inner, -root], [radius, -tip], [radius, tip], [inner, root]),
      cornerRadius,
    );
    const hole = Math.min(holeRadius, inner * Math.cos(TURN / count / 2));
    return hole > 0 ? region([...teeth.pieces, arc(ORIGIN, hole, 0, -TURN)]) : teeth;
  },
};
