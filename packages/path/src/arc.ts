import type { Vec2 } from '@isofield/field';
import { hypot } from '@isofield/field/internal/geometry';
import { pointOnArc, wrapAngle } from '@isofield/field/internal/outlines';

/** A line or a circular arc. Its bulge is as in a `Contour`. */
export interface Arc {
  readonly from: Readonly<Vec2>;
  readonly to: Readonly<Vec2>;
  readonly bulge: number;
  /** Whether it starts within a curve, where a turn is a cusp and not a corner. */
  readonly isWithinCurve?: boolean;
}

/** A part of a path from one move to the next. A closed one holds its closing line. */
export interface Subpath<Step = Arc> {
  readonly start: Readonly<Vec2>;
  readonly steps: readonly Step[];
  readonly closed: boolean;
  /** Which way a dash of no length faces. */
  readonly heading?: number;
}

export function distance(from: Readonly<Vec2>, to: Readonly<Vec2>): number {
  return hypot(to[0] - from[0], to[1] - from[1]);
}

/** The point that lies `length` away in a direction. */
export function toward(from: Readonly<Vec2>, heading: number, length: number): Vec2 {
  return [from[0] + length * Math.cos(heading), from[1] + length * Math.sin(heading)];
}

/** The clockwise turn from one direction to another, from −π to π. */
export function turnBetween(heading: number, next: number): number {
  return wrapAngle(next - heading);
}

export function sweepOf({ bulge }: Arc): number {
  return 4 * Math.atan(bulge);
}

/** Positive where it turns clockwise. */
export function curvatureOf({ from, to, bulge }: Arc): number {
  return bulge && (4 * bulge) / ((1 + bulge * bulge) * distance(from, to));
}

export function lengthOf(arc: Arc): number {
  return arc.bulge === 0 ? distance(arc.from, arc.to) : sweepOf(arc) / curvatureOf(arc);
}

/** The direction at a share of its length. */
export function headingAt(arc: Arc, share: number): number {
  return Math.atan2(arc.to[1] - arc.from[1], arc.to[0] - arc.from[0]) + (share - 0.5) * sweepOf(arc);
}

/** The point at a share of its length. */
export function pointAt(arc: Arc, share: number): Readonly<Vec2> {
  if (share === 0 || share === 1) return share === 0 ? arc.from : arc.to;
  return pointOnArc(arc.from[0], arc.from[1], arc.to[0], arc.to[1], arc.bulge, share);
}

/** The part between two shares of its length. */
export function slice(arc: Arc, start: number, end: number): Arc {
  const bulge = Math.tan(((end - start) * sweepOf(arc)) / 4);
  return { from: pointAt(arc, start), to: pointAt(arc, end), bulge, isWithinCurve: arc.isWithinCurve };
}

/** The same arcs, from the end to the start. */
export function reverse(arcs: readonly Arc[]): Arc[] {
  return arcs
    .map(({ from, to, bulge }, index) => ({
      from: to,
      to: from,
      bulge: -bulge,
      isWithinCurve: arcs[index + 1]?.isWithinCurve,
    }))
    .reverse();
}
