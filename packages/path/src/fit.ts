// A biarc is two arcs that meet smoothly and match a curve's ends and its directions there (Bolton, "Biarc curves", 1975).
import type { Vec2 } from '@isofield/field';
import { clamp, hypot, mix } from '@isofield/field/internal/geometry';
import { pieceSide } from '@isofield/field/internal/outlines';
import { type Arc, distance, turnBetween } from './arc.ts';
import type { Curve } from './curves.ts';

/** The error is measured at this many even steps, and may be this much greater between them. */
const SAMPLES = 10;
const MARGIN = 1.15;

/** The most that a curve's end may lean from its chord, in radians, for a biarc to be measured against it. */
const MOST_LEAN = 1.2;

/** Ends whose leans mirror each other within this many radians take one arc. */
const SYMMETRY = 1e-5;

/** The most parts in which a span's error is probed before it is cut, and how many more cuts are made to be safe. */
const MOST_PROBES = 8;
const SPARE_CUTS = 1.1;

/** A part of a curve, with the directions at its ends taken from its chord's. */
interface Span {
  readonly from: Readonly<Vec2>;
  readonly to: Readonly<Vec2>;
  readonly startLean: number;
  readonly endLean: number;
}

/** Arcs that stay within `tolerance` of a curve and meet smoothly, except at a cusp. Reversing the curve reverses them. */
export function fitCurve(curve: Curve, tolerance: number): Arc[] {
  const arcs: Arc[] = [];

  /** The arcs for one span, and into how many it must be cut, because the error falls with the cube of the length. */
  function attempt(start: number, end: number): { parts: Arc[]; need: number } {
    const span = spanOf(curve, start, end);
    const { from, to } = span;
    const samples: Vec2[] = [];
    for (let step = 1; step < SAMPLES; step++) samples.push(curve.pointAt(mix(start, end, step / SAMPLES)));
    const isGentle = Math.max(Math.abs(span.startLean), Math.abs(span.endLean)) < MOST_LEAN;
    const parts = biarc(span, start > 0);
    const need = isGentle ? Math.cbrt((MARGIN * errorOf(parts, samples)) / tolerance) : Infinity;
    const isNear = (point: Readonly<Vec2>) => distance(from, point) < tolerance / 4;
    if (need <= 1 || !isNear(to) || !samples.every(isNear)) return { parts, need };
    // Around a cusp, a line will do. At the curve's ends, caps and joins need its direction, unless that is the line's.
    const isStraight = hypot(Math.sin(span.startLean), Math.sin(span.endLean)) < SYMMETRY;
    const speck =
      isStraight || (start > 0 && end < 1) ? [{ from, to, bulge: 0, isWithinCurve: start > 0 }] : parts;
    return { parts: distance(from, to) > 0 ? speck : [], need: 0 };
  }

  function fit(start: number, end: number): void {
    const { parts, need } = attempt(start, end);
    if (need <= 1) {
      arcs.push(...parts);
      return;
    }
    const probes = need < 1.5 || need === Infinity ? 0 : Math.min(Math.ceil(need) + 1, MOST_PROBES);
    const needs: number[] = [];
    for (let probe = 0; probe < probes; probe++) {
      needs.push(attempt(mix(start, end, probe / probes), mix(start, end, (probe + 1) / probes)).need);
    }
    let before = start;
    for (const share of evenCuts(needs)) {
      fit(before, mix(start, end, share));
      before = mix(start, end, share);
    }
    fit(before, end);
  }

  fit(0, 1);
  return arcs;
}

/** Where to cut a span, as shares of it, so that each part needs no more. `needs` are those of its equal parts. */
function evenCuts(needs: readonly number[]): number[] {
  const total = needs.reduce((sum, need) => sum + need, 0);
  const count = Math.ceil(SPARE_CUTS * total);
  // Across more than a few cuts to a probe, the need varies too much to place them.
  if (count <= 1 || count > 3 * MOST_PROBES) return [0.5];
  const cuts: number[] = [];
  for (let [cut, probe, passed] = [1, 0, 0]; cut < count; cut++) {
    while (passed + needs[probe] < (total * cut) / count) passed += needs[probe++];
    cuts.push((probe + ((total * cut) / count - passed) / needs[probe]) / needs.length);
  }
  return cuts;
}

/** One arc or two for a whole curve that is known to be close to an arc. */
export function fitAsArc(curve: Curve): Arc[] {
  return biarc(spanOf(curve, 0, 1), false);
}

function spanOf(curve: Curve, start: number, end: number): Span {
  const from = start === 0 ? curve.from : curve.pointAt(start);
  const to = end === 1 ? curve.to : curve.pointAt(end);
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
