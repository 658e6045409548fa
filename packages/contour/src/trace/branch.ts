// Samples the curve between two spots of a cell, and finds its corners.
import { hypot } from '@isofield/field/internal/geometry';
import { SHARP } from './curve.ts';
import type { Patch, Spot } from './patch.ts';
import type { Strands } from './strands.ts';

const MOST_HALVINGS = 14;
/** A turn below this is no corner. */
const SLIGHT = 0.005;
/** Where the tangents meet is a corner if the curve passes this near, as a share of its height. An arc passes at ½. */
const CORNER_MISS = 0.02;
const COS_SHARP = /* @__PURE__ */ Math.cos(SHARP);

/** Angles that differ by less than this belong to one circle. */
const ROUND = 1e-5;

/** Adds the samples after `a`, up to and with `b`. `isSmooth` says that no corner lies between them. */
export function followBranch(
  patch: Patch,
  strands: Strands,
  a: Spot,
  b: Spot,
  depth = 0,
  isSmooth = false,
): void {
  const { sag, hair, leastCell } = patch.precision;
  const x = b.x - a.x;
  const y = b.y - a.y;
  const chord = hypot(x, y);
  // How far each end's tangent is from the other end.
  const offA = a.dx * y - a.dy * x;
  const offB = b.dy * x - b.dx * y;
  const isGentle = a.dx * b.dx + a.dy * b.dy > COS_SHARP && a.dx * x + a.dy * y >= 0;
  const isFlat =
    isGentle && Math.abs(offA) + Math.abs(offB) <= 5 * sag && (isSmooth || !hidesStep(patch, a, b));
  const mayHaveCorner = !isSmooth && (isFlat || !isGentle || depth === 0);
  const corner = mayHaveCorner && findCorner(patch, a, b, offA, offB, chord);
  if (corner && (isFlat || chord <= 2 * leastCell || areLegsStraight(patch, a, corner, b))) {
    strands.addCorner(...polishCorner(patch, a, corner, b));
  } else if (!isFlat && depth < MOST_HALVINGS && chord > hair) {
    const middle = (isGentle && landMiddle(patch, a, b, offA + offB, chord)) || searchMiddle(patch, a, b);
    if (middle) {
      // Where an arc or a cubic would have had its middle, and which way it would have run there.
      const height = ((middle.x - a.x) * y - (middle.y - a.y) * x) / chord;
      const miss = Math.abs(height - heightOfArc(offA + offB, chord));
      const tilt = Math.abs(middle.dy * x - middle.dx * y - (offA - offB) / 4);
      if (isGentle && miss + tilt + Math.abs(offA - offB) < Math.min(ROUND * chord, sag)) {
        strands.addArc(b, (2 * height) / chord, Math.ceil(Math.sqrt((2 * Math.abs(height)) / sag)));
        return;
      }
      const isAsExpected = isGentle && 4 * miss + tilt < 0.1 * Math.abs(height);
      followBranch(patch, strands, a, middle, depth + 1, isAsExpected);
      followBranch(patch, strands, middle, b, depth + 1, isAsExpected);
      return;
    }
  }
  strands.add(b);
}

/** A curve can bend one way and kink back, and leave both its ends along the chord. Then its middle is off that. */
function hidesStep(patch: Patch, a: Spot, b: Spot): boolean {
  const most = 1.25 * patch.precision.sag * patch.slope;
  return patch.isGentle && Math.abs(patch.valueAt((a.x + b.x) / 2, (a.y + b.y) / 2)) > most;
}

/** How far an arc's middle is from its chord, given the sum of how far each end's tangent is from the other end. */
function heightOfArc(offs: number, chord: number): number {
  return offs / (4 + 4 * Math.sqrt(1 - (offs / (2 * chord)) ** 2));
}

/** Where the tangents at two spots meet, ahead of the first and behind the second, if the curve goes there. */
function findCorner(
  patch: Patch,
  a: Spot,
  b: Spot,
  offA: number,
  offB: number,
  chord: number,
): Spot | undefined {
  const sine = a.dx * b.dy - a.dy * b.dx;
  if (Math.abs(sine) < SLIGHT && a.dx * b.dx + a.dy * b.dy > 0) return undefined;
  const ahead = offB / sine;
  const behind = offA / sine;
  const { noise } = patch.precision;
  if (!(Math.min(ahead, behind) > -patch.step && Math.max(ahead, behind) < 3 * patch.size)) return undefined;
  const x = a.x + ahead * a.dx;
  const y = a.y + ahead * a.dy;
  const height = Math.abs((ahead * offA) / chord);
  const allowed = Math.min(CORNER_MISS * height, patch.precision.sag) * Math.min(patch.slope, 1) + noise;
  return Math.abs(patch.valueAt(x, y)) <= allowed ? { x, y, dx: a.dx, dy: a.dy } : undefined;
}

function areLegsStraight(patch: Patch, a: Spot, corner: Spot, b: Spot): boolean {
  const isOnCurve = (end: Spot) =>
    Math.abs(patch.valueAt((end.x + corner.x) / 2, (end.y + corner.y) / 2)) <=
    patch.precision.hair * patch.slope;
  return isOnCurve(a) && isOnCurve(b);
}

/** Takes the tangents again nearer to a corner, as its sides may be curved. Gives the corner, and the way out of it. */
function polishCorner(patch: Patch, start: Spot, guess: Spot, end: Spot): [Spot, Spot] {
  let [a, corner, b] = [start, guess, end];
  for (let round = 0; round < 2; round++) {
    const nearA = approach(patch, a, corner);
    const nearB = approach(patch, b, corner);
    const sine = nearA.dx * nearB.dy - nearA.dy * nearB.dx;
    // Rounding can put a spot on the other side.
    if (!(Math.abs(sine / (a.dx * b.dy - a.dy * b.dx) - 1) < 0.3)) break;
    const ahead = ((nearB.x - nearA.x) * nearB.dy - (nearB.y - nearA.y) * nearB.dx) / sine;
    [a, b] = [nearA, nearB];
    corner = { x: a.x + ahead * a.dx, y: a.y + ahead * a.dy, dx: a.dx, dy: a.dy };
  }
  return [corner, b];
}

/** The curve's spot most of the way from another to a corner, or that other one if it is too near to tell. */
function approach(patch: Patch, from: Spot, corner: Spot): Spot {
  if (hypot(from.x - corner.x, from.y - corner.y) < 300 * patch.step) return from;
  const x = corner.x + (from.x - corner.x) / 10;
  const y = corner.y + (from.y - corner.y) / 10;
  const value = patch.valueAt(x, y);
  const { dx, dy } = patch.spotAt(x, y, value);
  const out = value / patch.slope;
  return dx * from.dx + dy * from.dy > 0.999 ? { x: x - out * dy, y: y + out * dx, dx, dy } : from;
}

/** The curve's spot halfway along a gentle stretch, by Newton's method from the middle of the arc that fits its ends. */
function landMiddle(patch: Patch, a: Spot, b: Spot, offs: number, chord: number): Spot | undefined {
  const outX = (b.y - a.y) / chord;
  const outY = (a.x - b.x) / chord;
  let out = heightOfArc(offs, chord);
  for (let round = 0; round < 4 && Math.abs(out) < chord / 2; round++) {
    const x = (a.x + b.x) / 2 + out * outX;
    const y = (a.y + b.y) / 2 + out * outY;
    const value = patch.valueAt(x, y);
    const { dx, dy } = patch.spotAt(x, y, value);
    const rise = patch.slope * (dy * outX - dx * outY);
    if (!(rise > patch.slope / 2)) break;
    const move = -value / rise;
    if (Math.abs(move) < 0.02 * patch.precision.tolerance && Math.abs(move) < 1e-3 * chord)
      return { x: x + move * outX, y: y + move * outY, dx, dy };
    out += move;
  }
  return undefined;
}

/** A spot between two others however the curve turns, on a line that leaves the chord's middle and stays in the cell. */
function searchMiddle(patch: Patch, a: Spot, b: Spot): Spot | undefined {
  const x = (a.x + b.x) / 2;
  const y = (a.y + b.y) / 2;
  const value = patch.valueAt(x, y);
  const chord = hypot(b.x - a.x, b.y - a.y);
  let dx = (b.y - a.y) / chord;
  let dy = (a.x - b.x) / chord;
  if (a.dx * b.dx + a.dy * b.dy < 0) {
    // The end of a sliver lies along it, however the chord slants.
    const length = hypot(a.dx - b.dx, a.dy - b.dy);
    [dx, dy] = [(a.dx - b.dx) / length, (a.dy - b.dy) / length];
  } else if (value >= 0) [dx, dy] = [-dx, -dy];

  // A gentle curve may bulge a little out of its cell.
  const pad = patch.size / 16;
  const room = Math.min(
    Math.abs(((dx < 0 ? patch.left - pad : patch.right + pad) - x) / dx),
    Math.abs(((dy < 0 ? patch.top - pad : patch.bottom + pad) - y) / dy),
  );
  for (let [near, nearValue] = [0, value]; near < room; ) {
    const far = Math.min(room, Math.max(2 * near, chord / 8));
    const farValue = patch.valueAt(x + far * dx, y + far * dy);
    if (farValue < 0 !== value < 0) return patch.rootOn(x, y, dx, dy, near, nearValue, far, farValue);
    [near, nearValue] = [far, farValue];
  }
  return undefined;
}
