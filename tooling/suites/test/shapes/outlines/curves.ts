import { endless, type Outline, type Outlines, region, stroke } from '../outline.ts';
import {
  angleOf,
  arc,
  between,
  curve,
  line,
  ORIGIN,
  type Piece,
  type Point,
  polar,
  TURN,
} from '../pieces.ts';

const dot = (point: Point) => stroke([line(point, point)]);

/** A Bézier of any degree, by de Casteljau's construction. */
function bezierAt(points: Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const next = points
    .slice(1)
    .map(
      ([x, y], i): Point => [points[i][0] + (x - points[i][0]) * t, points[i][1] + (y - points[i][1]) * t],
    );
  return bezierAt(next, t);
}

const bezier = (...points: Point[]) => curve((t) => bezierAt(points, t));

/** The mirror image of a piece in the y axis, running the other way. */
function mirrored({ at, points, nearest }: Piece): Piece {
  const flip = ([x, y]: Point): Point => [-x, y];
  return {
    at: (t) => flip(at(1 - t)),
    points: points.map(flip).reverse(),
    nearest: (point) => flip(nearest(flip(point))),
  };
}

const withMirror = (half: Piece[]) => [...half, ...half.map(mirrored)];

/** The arc over a chord that bulges to its left, on screen. */
function bulge(from: Point, to: Point, sagitta: number): Piece {
  if (sagitta === 0) return line(from, to);
  const sweep = 4 * Math.atan2(2 * sagitta, between(from, to));
  const radius = between(from, to) / 2 / Math.sin(sweep / 2);
  const center = polar(radius, angleOf(from, to) + TURN / 4 - sweep / 2, from);
  const piece = arc(center, radius, angleOf(center, from), sweep);
  // A shallow arc gets too few points of its own to enclose a thin lens.
  return sweep > 1 ? piece : { ...piece, points: curve(piece.at, 0, 1, 24).points };
}

const lens = (from: Point, to: Point, width: number) =>
  region([bulge(from, to, width / 2), bulge(to, from, width / 2)]);

function moon({ radius, biteRadius, biteOffset }): Outline {
  if (biteRadius >= radius + biteOffset) return dot([-radius, 0]);
  const bite: Point = [biteOffset, 0];
  const contains = (point: Point) => between(point, ORIGIN) < radius && between(point, bite) > biteRadius;
  if (biteOffset >= radius + biteRadius) return region([arc(ORIGIN, radius)]);
  if (biteOffset + biteRadius <= radius)
    return region([arc(ORIGIN, radius), arc(bite, biteRadius)], contains);
  const angleBetween = (a: number, b: number, opposite: number) =>
    Math.acos((a * a + b * b - opposite * opposite) / (2 * a * b));
  const atCentre = angleBetween(radius, biteOffset, biteRadius);
  const atBite = angleBetween(biteRadius, biteOffset, radius);
  return region(
    [
      arc(ORIGIN, radius, atCentre, TURN - 2 * atCentre),
      arc(bite, biteRadius, TURN / 2 - atBite, 2 * atBite),
    ],
    contains,
  );
}

function egg({ size: [width, height], tipRadius }): Outline {
  const radius = Math.min(width, height) / 2;
  const tip = Math.min(tipRadius, radius);
  const [base, top] = [height / 2 - radius, tip - height / 2];
  const turn = 2 * Math.atan2(radius - tip, base - top);
  const [shoulder, hip]: Point[] = [polar(tip, -turn, [0, top]), [radius, base]];
  const side = bulge(shoulder, hip, (between(shoulder, hip) / 2) * Math.tan(turn / 4));
  return region(
    withMirror([arc([0, top], tip, -TURN / 4, TURN / 4 - turn), side, arc([0, base], radius, 0, TURN / 4)]),
  );
}

function drop({ size: [width, height] }): Outline {
  const radius = Math.min(width, height) / 2;
  const lean = Math.asin(radius / (height - radius)) || 0;
  const belly = arc([0, height / 2 - radius], radius, -lean, TURN / 4 + lean);
  return region(withMirror([line([0, -height / 2], belly.at(0)), belly]));
}

function heart({ size: [width, height] }): Outline {
  const radius = Math.min(width, 1.5 * height) / (2 + Math.SQRT2);
  const center: Point = [radius / Math.SQRT2, radius - height / 2];
  const point: Point = [0, height / 2];
  const end = angleOf(center, point) - Math.acos(radius / between(center, point) || 0);
  const lobe = arc(center, radius, (-3 * TURN) / 8, end + (3 * TURN) / 8);
  return region(withMirror([lobe, line(lobe.at(1), point)]));
}

function squircle({ size: [width, height], exponent }): Outline {
  const radius = Math.min(width, height) / 2;
  const corner = (sense: number) =>
    curve(
      (angle) => {
        const [x, y] = polar(1, angle);
        const reach = radius / (Math.abs(x) ** exponent + Math.abs(y) ** exponent) ** (1 / exponent);
        return polar(reach, angle, [width / 2 - radius, sense * (height / 2 - radius)]);
      },
      ((sense - 1) * TURN) / 8,
      ((sense + 1) * TURN) / 8,
      200,
    );
  const [upper, lower] = [corner(-1), corner(1)];
  const sides = [
    line([0, -height / 2], upper.at(0)),
    line(upper.at(1), lower.at(0)),
    line(lower.at(1), [0, height / 2]),
  ];
  return region(withMirror([upper, lower, ...sides]));
}

function blobbyCross({ radius, pinch, tipRadius }): Outline {
  const rounding = Math.min(tipRadius, radius / (1 + Math.SQRT2 * pinch));
  const arm = radius - rounding;
  const sag = Math.atan(pinch);
  return region(
    [0, 1, 2, 3].flatMap((quarter) => {
      const angle = (quarter * TURN) / 4;
      const control = polar((arm * (1 - pinch)) / Math.SQRT2, angle + TURN / 8);
      const core = [polar(arm, angle), control, polar(arm, angle + TURN / 4)];
      const side = curve((t) =>
        polar(rounding, angle + TURN / 8 + Math.atan(pinch * (1 - 2 * t)), bezierAt(core, t)),
      );
      return [arc(core[0], rounding, angle - TURN / 8 - sag, TURN / 4 + 2 * sag), side];
    }),
  );
}

function hyperbola({ waist, spread }): Outline {
  const halfWidthAt = (y: number) => Math.hypot(waist / 2, y * Math.tan(spread / 2));
  const halves = [-1, 1].map((sense) => curve((t) => [halfWidthAt(t ** 3), sense * t ** 3], 0, 25));
  return endless(region(withMirror(halves), ([x, y]) => Math.abs(x) < halfWidthAt(y)));
}

function circleWave({ wavelength, height, width }): Outline {
  // Loops touch when an arc turns through 300°.
  const amplitude = Math.min(height / 2, (wavelength / 4) * Math.tan((75 / 360) * TURN));
  if (amplitude === 0) return endless(stroke([line([-1e5, 0], [1e5, 0])], width));
  const reach = Math.ceil((100 * Math.max(wavelength, height, width)) / wavelength);
  const arcs = Array.from({ length: 2 * reach + 1 }, (_, index) => {
    const middle = ((index - reach) * wavelength) / 2;
    const half = ((index - reach) % 2 ? -wavelength : wavelength) / 4;
    return bulge([middle - half, 0], [middle + half, 0], amplitude);
  });
  return endless(stroke(arcs, width));
}

export const outlines: Outlines = {
  blobbyCross,
  circleWave,
  cubic: ({ from, control1, control2, to, width }) => stroke([bezier(from, control1, control2, to)], width),
  drop,
  egg,
  ellipse: ({ radii: [a, b] }) =>
    region(
      [0, 1, 2, 3].map((quarter) =>
        curve(
          (angle) => [a * Math.cos(angle), b * Math.sin(angle)],
          (quarter * TURN) / 4,
          ((quarter + 1) * TURN) / 4,
          100,
        ),
      ),
    ),
  heart,
  hyperbola,
  moon,
  orientedVesica: ({ from, to, width }) => lens(from, to, Math.min(width, between(from, to))),
  parabola({ focalLength }) {
    const side = curve((t) => [2 * Math.sqrt(focalLength) * t * t, t ** 4], 0, 40);
    return endless(region(withMirror([side]), ([x, y]) => x * x < 4 * focalLength * y));
  },
  parabolaSegment({ size: [width, height] }) {
    const side = curve((t) => [(t * width) / 2, height * (t * t - 0.5)]);
    return region(withMirror([side, line(side.at(1), [0, height / 2])]));
  },
  quadratic: ({ from, control, to, width }) => stroke([bezier(from, control, to)], width),
  spiral({ radius, innerRadius, turns, width }) {
    const start = Math.min(innerRadius, radius);
    const pointAt = (t: number) => polar(start + t * (radius - start), t * turns * TURN);
    return stroke([curve(pointAt, 0, 1, 200 + 40 * Math.ceil(turns))], width);
  },
  squircle,
  vesica: ({ size: [width, height] }) =>
    width > height
      ? lens([-width / 2, 0], [width / 2, 0], height)
      : lens([0, -height / 2], [0, height / 2], width),
};
