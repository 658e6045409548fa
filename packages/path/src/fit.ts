// A biarc is two arcs that meet smoothly and match a curve's ends and its directions there (Bolton, "Biarc curves", 1975).
import type { Vec2 } from '@isofield/field';
import { clamp, hypot, pieceSide } from '@isofield/field/internal';
import { type Arc, distance, turnBetween } from './arc.ts';
import type { Curve } from './curves.ts';

/** The error is measured at this many even steps, and may be this much greater between them. */
const SAMPLES = 10;
const MARGIN = 1.15;

/** The most that a curve's end may lean from its chord, in radians, for a biarc to be measured against it. */
const MOST_LEAN = 1.2;

/** Ends whose leans mirror each other within this many radians take one arc. */
const SYMMETRY = 1e-5;

/** A part of a curve, with the directions at its ends taken from its chord's. */
interface Span {
  readonly from: Readonly<Vec2>;
  readonly to: Readonly<Vec2>;
  readonly startLean: number;
  readonly endLean: number;
}

/** Arcs that stay within `tolerance` of a curve and meet smoothly, except at a cusp. */
export function fitCurve(curve: Curve, tolerance: number): Arc[] {
  const arcs: Arc[] = [];

  function fit(start: number, from: Readonly<Vec2>, end: number, to: Readonly<Vec2>): void {
    const span = spanOf(curve, start, from, end, to);
    const samples: Vec2[] = [];
    for (let step = 1; step < SAMPLES; step++)
      samples.push(curve.pointAt(start + ((end - start) * step) / SAMPLES));
    const isGentle = Math.max(Math.abs(span.startLean), Math.abs(span.endLean)) < MOST_LEAN;
    const parts = biarc(span, start > 0);
    const excess = isGentle ? (MARGIN * errorOf(parts, samples)) / tolerance : Infinity;
    const isSpeck = excess > 1 && [to, ...samples].every((point) => distance(from, point) < tolerance / 4);
    if (excess <= 1 || isSpeck) {
      // Around a cusp, a line will do. At the curve's ends, caps and joins need its direction.
      const isCusp = isSpeck && start > 0 && end < 1;
      if (distance(from, to) > 0)
        arcs.push(...(isCusp ? [{ from, to, bulge: 0, isWithinCurve: true }] : parts));
      return;
    }
    // The error falls with the cube of the length. Many parts are made in two steps, which follows the curvature better.
    const needed = Math.ceil(Math.cbrt(excess));
    const count =
      needed === Infinity ? 2 : Math.max(2, needed > 6 ? Math.ceil(Math.sqrt(needed / 2)) : needed);
    for (let part = 1, [before, point] = [start, from]; part <= count; part++) {
      const t = part < count ? start + ((end - start) * part) / count : end;
      const next = part < count ? curve.pointAt(t) : to;
      fit(before, point, t, next);
      [before, point] = [t, next];
    }
  }

  fit(0, curve.from, 1, curve.to);
  return arcs;
}

/** One arc or two for a whole curve that is known to be close to an arc. */
export function fitAsArc(curve: Curve): Arc[] {
  return biarc(spanOf(curve, 0, curve.from, 1, curve.to), false);
}

function spanOf(curve: Curve, start: number, from: Readonly<Vec2>, end: number, to: Readonly<Vec2>): Span {
  const chord = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const leanAt = (t: number, inward: number) => {
    const here = curve.velocityAt(t);
    // Where the curve comes to a stop, its direction is that of just inside the span.
    const inside = curve.velocityAt(t + 1e-7 * (inward - t));
    const [x, y] = hypot(here[0], here[1]) < hypot(inside[0], inside[1]) / 2 ? inside : here;
    return turnBetween(chord, Math.atan2(y, x));
  };
  return { from, to, startLean: leanAt(start, end), endLean: leanAt(end, start) };
}

/** The biarc whose two chords are equal. */
function biarc({ from, to, startLean, endLean }: Span, isWithinCurve: boolean): Arc[] {
  const lean = (endLean - startLean) / 4;
  // Only a speck can come near the limit, which keeps its arcs as small as it is.
  const bulgeOf = (half: number) => (Math.abs(half) < 1e-9 ? 0 : Math.tan(clamp(half, -2, 2) / 2));
  if (Math.abs(startLean + endLean) < SYMMETRY)
    return [{ from, to, bulge: bulgeOf(2 * lean), isWithinCurve }];
  const [dx, dy, rise] = [to[0] - from[0], to[1] - from[1], bulgeOf(2 * lean)];
  const joint: Vec2 = [from[0] + (dx + rise * dy) / 2, from[1] + (dy - rise * dx) / 2];
  return [
    { from, to: joint, bulge: bulgeOf(-lean - startLean), isWithinCurve },
    { from: joint, to, bulge: bulgeOf(endLean - lean), isWithinCurve: true },
  ];
}

/** How far points along a curve stray from one arc or two, or Infinity if they don't run along them in order. */
function errorOf(arcs: readonly Arc[], points: readonly Vec2[]): number {
  const [start, end] = [arcs[0].from, arcs[arcs.length - 1].to];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  let [error, before] = [0, 0];
  for (const point of points) {
    const share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy);
    if (!(share >= before && share <= 1)) return Infinity;
    before = share;
    error = Math.max(error, strayFrom(arcs[share < 0.5 ? 0 : arcs.length - 1], point));
  }
  return error;
}

function strayFrom({ from, to, bulge }: Arc, point: Vec2): number {
  const side = pieceSide(point[0], point[1], from[0], from[1], to[0], to[1], bulge);
  return Math.abs(side) / ((1 + bulge * bulge) * distance(from, to));
}
