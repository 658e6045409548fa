// The curves that path data is made of: Béziers and elliptical arcs. Each gives points and directions, from which the
// fitter makes lines and circular arcs.
import type { Vec2 } from '@isofield/field';
import { hypot } from '@isofield/field/internal/geometry';
import { type Arc, distance } from './arc.ts';

/** A curve that t runs along from 0 to 1. */
export interface Curve {
  readonly from: Readonly<Vec2>;
  readonly to: Readonly<Vec2>;
  pointAt(t: number): Vec2;
  /** Any positive multiple of the derivative, the same for all t. */
  velocityAt(t: number): Vec2;
}

/** How far a cubic's handles may be from those of a circular arc, as a share of their length. */
const HANDLE_TOLERANCE = 0.002;

/** A cubic Bézier curve. */
export class Cubic implements Curve {
  constructor(
    readonly from: Readonly<Vec2>,
    readonly first: Readonly<Vec2>,
    readonly second: Readonly<Vec2>,
    readonly to: Readonly<Vec2>,
  ) {}

  pointAt(t: number): Vec2 {
    const { from, first, second, to } = this;
    const rest = 1 - t;
    const a = 3 * rest * rest * t;
    const b = 3 * rest * t * t;
    const c = t * t * t;
    return [
      from[0] + a * (first[0] - from[0]) + b * (second[0] - from[0]) + c * (to[0] - from[0]),
      from[1] + a * (first[1] - from[1]) + b * (second[1] - from[1]) + c * (to[1] - from[1]),
    ];
  }

  velocityAt(t: number): Vec2 {
    const { from, first, second, to } = this;
    const a = (1 - t) * (1 - t);
    const b = 2 * (1 - t) * t;
    const c = t * t;
    return [
      a * (first[0] - from[0]) + b * (second[0] - first[0]) + c * (to[0] - second[0]),
      a * (first[1] - from[1]) + b * (second[1] - first[1]) + c * (to[1] - second[1]),
    ];
  }

  /** Whether it is what drawing programs write for a circular arc of up to a quarter turn. */
  standsForArc(): boolean {
    const { from, first, second, to } = this;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    // The bulge of the arc through its middle, and from that the handles: along the chord, and to the left of it.
    const [x, y] = this.pointAt(0.5);
    const bulge = (2 * ((x - from[0]) * dy - (y - from[1]) * dx)) / (dx * dx + dy * dy);
    const [along, left] = [(1 - bulge * bulge) / 3, (2 * bulge) / 3];
    const tolerance = HANDLE_TOLERANCE * hypot(along, left) * hypot(dx, dy);
    return (
      Math.abs(bulge) < 0.42 &&
      distance(first, [from[0] + along * dx + left * dy, from[1] + along * dy - left * dx]) < tolerance &&
      distance(second, [to[0] - along * dx + left * dy, to[1] - along * dy - left * dx]) < tolerance
    );
  }
}

/** A quadratic Bézier curve, as the cubic that it equals. */
export function quadratic(from: Readonly<Vec2>, control: Readonly<Vec2>, to: Readonly<Vec2>): Cubic {
  const handle = ([x, y]: Readonly<Vec2>): Vec2 => [
    x + (2 * (control[0] - x)) / 3,
    y + (2 * (control[1] - y)) / 3,
  ];
  return new Cubic(from, handle(from), handle(to), to);
}

/**
 * What an affine map makes of a circular arc that sweeps twice `half`: a circular arc again, or an elliptical one.
 * `left` is what became of half the chord turned to its left. No centre is used, so flat arcs stay accurate.
 */
export function mappedArc(
  from: Readonly<Vec2>,
  to: Readonly<Vec2>,
  left: Readonly<Vec2>,
  half: number,
): Arc | Curve {
  const [aheadX, aheadY] = [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2];
  const tolerance = 1e-9 * hypot(aheadX, aheadY);
  for (const way of [1, -1]) {
    const isCircular = half === 0 || distance(left, [way * aheadY, -way * aheadX]) <= tolerance;
    if (isCircular) return { from, to, bulge: way * Math.tan(half / 2) };
  }
  return {
    from,
    to,
    pointAt(t) {
      const ahead = 1 + Math.sin((2 * t - 1) * half) / Math.sin(half);
      const aside = (2 * Math.sin(t * half) * Math.sin((1 - t) * half)) / Math.sin(half);
      return [from[0] + ahead * aheadX + aside * left[0], from[1] + ahead * aheadY + aside * left[1]];
    },
    velocityAt(t) {
      const [ahead, aside] = [Math.cos((2 * t - 1) * half), Math.sin((1 - 2 * t) * half)];
      return [ahead * aheadX + aside * left[0], ahead * aheadY + aside * left[1]];
    },
  };
}
