import type { Vec2 } from '@isofield/field';
import { hypot, type Matrix } from '@isofield/field/internal/geometry';
import type { Arc, Subpath } from './arc.ts';
import { Cubic, type Curve, mappedArc, quadratic } from './curves.ts';
import type { Segment } from './segment.ts';

/** A subpath before its curves are fitted. */
export type Trace = Subpath<Arc | Curve>;

export function mapPoint(matrix: Matrix, x: number, y: number): Vec2 {
  return [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];
}

export function mapVector(matrix: Matrix, x: number, y: number): Vec2 {
  return [matrix[0] * x + matrix[2] * y, matrix[1] * x + matrix[3] * y];
}

/** Follows a path through a matrix. A move that nothing follows draws nothing. */
export function tracePath(segments: readonly Segment[], matrix: Matrix): Trace[] {
  const traces: Trace[] = [];
  // The pen and the start of its subpath, before the matrix and after it.
  let [x, y, startX, startY] = [0, 0, 0, 0];
  let pen = mapPoint(matrix, 0, 0);
  let start = pen;
  let steps: (Arc | Curve)[] = [];

  function finish(closed: boolean): void {
    if (steps.length > 0) traces.push({ start, steps, closed });
    steps = [];
  }

  for (const [index, segment] of segments.entries()) {
    if (segment[0] === 'Z' && segments[index - 1]?.[0] === 'Z') continue;
    const toX = segment[0] === 'Z' ? startX : (segment[segment.length - 2] as number);
    const toY = segment[0] === 'Z' ? startY : (segment[segment.length - 1] as number);
    const to = mapPoint(matrix, toX, toY);
    switch (segment[0]) {
      case 'M':
        finish(false);
        [startX, startY, start] = [toX, toY, to];
        break;
      case 'Q':
        steps.push(quadratic(pen, mapPoint(matrix, segment[1], segment[2]), to));
        break;
      case 'C':
        steps.push(
          new Cubic(
            pen,
            mapPoint(matrix, segment[1], segment[2]),
            mapPoint(matrix, segment[3], segment[4]),
            to,
          ),
        );
        break;
      case 'A': {
        const { left, half } = measureArc(segment, x, y);
        steps.push(mappedArc(pen, to, mapVector(matrix, left[0], left[1]), half));
        break;
      }
      default:
        steps.push({ from: pen, to, bulge: 0 });
        if (segment[0] === 'Z') finish(true);
    }
    x = toX;
    y = toY;
    pen = to;
  }
  finish(false);
  return traces;
}

/** What `mappedArc` takes for an arc of SVG's, which is measured where its ellipse is a unit circle. */
function measureArc(
  segment: Extract<Segment, { 0: 'A' }>,
  x: number,
  y: number,
): { left: Vec2; half: number } {
  const [, signedX, signedY, degrees, isLarge, isClockwise, toX, toY] = segment;
  const [radiusX, radiusY] = [Math.abs(signedX), Math.abs(signedY)];
  const [halfX, halfY] = [(toX - x) / 2, (toY - y) / 2];
  // Ends that only the rounding of relative moves keeps apart are the same, and then SVG draws no arc.
  const hasChord = hypot(halfX, halfY) > 1e-14 * hypot(x, y);
  if (radiusX === 0 || radiusY === 0 || !hasChord) return { left: [0, 0], half: 0 };

  const [cosine, sine] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [u, v] = [(cosine * halfX + sine * halfY) / radiusX, (cosine * halfY - sine * halfX) / radiusY];
  // Radii that are too small grow until the chord is a diameter. Near that, the arcsine would magnify rounding.
  const small = hypot(u, v) > 1 - 1e-12 ? Math.PI / 2 : Math.asin(hypot(u, v));
  return {
    left: [cosine * radiusX * v + sine * radiusY * u, sine * radiusX * v - cosine * radiusY * u],
    half: (isClockwise ? 1 : -1) * (isLarge ? Math.PI - small : small),
  };
}
