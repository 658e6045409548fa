// Turns a traced curve, which is a long list of samples, into a few edges. It finds the corners first, and fits each
// stretch between them. A `Style` says which kinds of edge may be used.
import type { Contour, Vec2 } from '@isofield/field';
import { wrapAngle } from '@isofield/field/internal/outlines';
import {
  ARRIVAL,
  type Curve,
  DEPARTURE,
  distanceBetween,
  lastOf,
  measureLoop,
  SHARP,
  startAt,
  WORDS,
  X,
  Y,
} from '../trace/curve.ts';
import { cover, type Style } from './style.ts';
import { type Fitted, untangle } from './untangle.ts';

/** The samples that must be vertices: sharp corners, and any other that could not be cut off within the tolerance. */
function findCorners({ samples, closed }: Curve, tolerance: number): number[] {
  const last = lastOf(samples);
  const turnAt = (sample: number) =>
    Math.abs(wrapAngle(samples[sample * WORDS + DEPARTURE] - samples[sample * WORDS + ARRIVAL]));
  const kinks: number[] = [];
  for (let sample = closed ? 0 : 1; sample < last; sample++) if (turnAt(sample) > 0) kinks.push(sample);
  return kinks.filter((kink, index) => {
    const before = kinks[index - 1] ?? (closed ? kinks[kinks.length - 1] : 0);
    const after = kinks[index + 1] ?? (closed ? kinks[0] : last);
    const leg = Math.min(distanceBetween(samples, before, kink), distanceBetween(samples, kink, after));
    return turnAt(kink) > SHARP || (closed && kinks.length === 1) || turnAt(kink) * leg > 2 * tolerance;
  });
}

function fitCurve(style: Style, curve: Curve): Fitted {
  const { closed } = curve;
  const last = lastOf(curve.samples);
  const corners = findCorners(curve, style.tolerance);
  const first = closed ? (corners.shift() ?? -1) : 0;
  const samples =
    first < 0
      ? style.open(curve.samples.slice())
      : closed
        ? startAt(curve.samples, first)
        : curve.samples.slice();
  const cuts = [0];
  for (const end of [...corners.map((corner) => corner - first), last])
    cover(style, samples, cuts[cuts.length - 1], end, cuts);
  return { samples, closed, cuts };
}

/** Adds cuts to a loop that is so small or thin that its edges have no area, or run the other way round. */
function keepWinding(style: Style, fitted: Fitted): void {
  const { samples } = fitted;
  const [area] = measureLoop(samples);
  while (fitted.cuts.length <= lastOf(samples)) {
    const { cuts } = fitted;
    let kept = measureLoop(samples, cuts)[0];
    for (let index = 1; style.bends && index < cuts.length; index++)
      kept += bulgeArea(style, samples, cuts[index - 1], cuts[index]);
    if (kept / area > 0.25) return;
    fitted.cuts = [0];
    for (let index = 1; index < cuts.length; index++) {
      cover(style, samples, cuts[index - 1], (cuts[index - 1] + cuts[index]) >> 1, fitted.cuts);
      cover(style, samples, (cuts[index - 1] + cuts[index]) >> 1, cuts[index], fitted.cuts);
    }
  }
}

/** Twice the area between a span's edges and its chord. */
function bulgeArea(style: Style, samples: Float64Array, from: number, to: number): number {
  const [startX, startY] = [samples[from * WORDS + X], samples[from * WORDS + Y]];
  return style.edges(samples, from, to).reduce((sum, { x, y, endX, endY, bulge }) => {
    const segment = (2 / 3) * bulge * ((endX - x) ** 2 + (endY - y) ** 2) * (1 + (bulge * bulge) / 5);
    return sum + segment + (x - startX) * (endY - startY) - (y - startY) * (endX - startX);
  }, 0);
}

/** Gives back a round number that rounding has blurred, so that a box's corner is at 5 and not at 4.999999999. */
function tidier(tolerance: number): (value: number) => number {
  const scale = 10 ** Math.ceil(3 - Math.log10(tolerance));
  return (value) => {
    const round = Math.round(value * scale) / scale + 0;
    return Math.abs(round - value) < 1e-6 * tolerance ? round : value;
  };
}

/** Fits edges to curves, keeping their corners and their winding, and so that none cross. */
export function fitCurves(style: Style, curves: readonly Curve[]): Contour[] {
  const all = curves.map((curve) => fitCurve(style, curve));
  for (const fitted of all) if (fitted.closed) keepWinding(style, fitted);
  untangle(style, all);
  const tidy = tidier(style.tolerance);
  return all.map(({ samples, closed, cuts }) => {
    const points: Vec2[] = [];
    const bulges: number[] = [];
    for (let index = 1; index < cuts.length; index++) {
      for (const { x, y, bulge } of style.edges(samples, cuts[index - 1], cuts[index])) {
        points.push([tidy(x), tidy(y)]);
        bulges.push(bulge);
      }
    }
    if (!closed)
      points.push([tidy(samples[samples.length - WORDS + X]), tidy(samples[samples.length - WORDS + Y])]);
    return style.bends ? { points, bulges, closed } : { points, closed };
  });
}
