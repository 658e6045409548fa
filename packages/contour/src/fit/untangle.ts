// Each curve is fitted alone, so two sides of a sliver or a gap that is narrower than the tolerance may cross.
// Their samples don't, so spans that cross are halved until they no longer do.
import { hypot } from '@isofield/field/internal/geometry';
import { wrapAngle } from '@isofield/field/internal/outlines';
import Flatbush from 'flatbush';
import { ARRIVAL, DEPARTURE, SHARP, WORDS, X, Y } from '../trace/curve.ts';
import { pointOnEdge } from './edge.ts';
import { cover, type Style } from './style.ts';

/** A curve's samples, and those at which its spans meet, from the first to the last. */
export interface Fitted {
  readonly samples: Float64Array;
  readonly closed: boolean;
  cuts: number[];
}

/** A span, and its edges as packed points. */
interface Part {
  readonly from: number;
  readonly to: number;
  readonly path: number[];
}

/** Arcs are compared as chords that are within this share of the tolerance. */
const FLATNESS = 0.01;

function partOf(style: Style, samples: Float64Array, from: number, to: number): Part {
  const path = [samples[from * WORDS + X], samples[from * WORDS + Y]];
  for (const edge of style.edges(samples, from, to)) {
    const sag = (Math.abs(edge.bulge) * hypot(edge.endX - edge.x, edge.endY - edge.y)) / 2;
    const steps = Math.min(64, Math.ceil(Math.sqrt(sag / (FLATNESS * style.tolerance))));
    for (let step = 1; step < steps; step++) path.push(...pointOnEdge(edge, step / steps));
    path.push(edge.endX, edge.endY);
  }
  return { from, to, path };
}

/** Whether the ends of `b`'s segment at `j` lie strictly on either side of `a`'s at `i`. */
function straddles(a: number[], i: number, b: number[], j: number): boolean {
  const [x, y] = [a[i + 2] - a[i], a[i + 3] - a[i + 1]];
  const before = x * (b[j + 1] - a[i + 1]) - y * (b[j] - a[i]);
  const after = x * (b[j + 3] - a[i + 1]) - y * (b[j + 2] - a[i]);
  return before * after < 0;
}

function cross(a: number[], b: number[]): boolean {
  for (let i = 0; i + 2 < a.length; i += 2) {
    for (let j = 0; j + 2 < b.length; j += 2) if (straddles(a, i, b, j) && straddles(b, j, a, i)) return true;
  }
  return false;
}

/** Adds cuts until no two spans cross. */
export function untangle(style: Style, curves: readonly Fitted[]): void {
  const total = curves.reduce((sum, { cuts }) => sum + cuts.length - 1, 0);
  if (total === 0) return;
  // A slot is one of the first spans. Its box holds whatever it is later cut into.
  const overhang = style.bends ? style.tolerance : 0;
  const index = new Flatbush(total, 8);
  const boxes = new Float64Array(4 * total);
  const [owners, places] = [new Uint32Array(total), new Uint32Array(total)];
  for (const [owner, { samples, cuts }] of curves.entries()) {
    for (let place = 0; place + 1 < cuts.length; place++) {
      let left = Infinity;
      let top = Infinity;
      let right = -Infinity;
      let bottom = -Infinity;
      for (let at = cuts[place] * WORDS; at <= cuts[place + 1] * WORDS; at += WORDS) {
        left = Math.min(left, samples[at + X] - overhang);
        top = Math.min(top, samples[at + Y] - overhang);
        right = Math.max(right, samples[at + X] + overhang);
        bottom = Math.max(bottom, samples[at + Y] + overhang);
      }
      const slot = index.add(left, top, right, bottom);
      boxes[4 * slot] = left;
      boxes[4 * slot + 1] = top;
      boxes[4 * slot + 2] = right;
      boxes[4 * slot + 3] = bottom;
      owners[slot] = owner;
      places[slot] = place;
    }
  }
  index.finish();

  const known = new Map<number, Part[]>();
  const changed = new Set<number>();
  const pending = new Set<number>();

  function partsOf(slot: number): Part[] {
    const { samples, cuts } = curves[owners[slot]];
    const parts = known.get(slot) ?? [partOf(style, samples, cuts[places[slot]], cuts[places[slot] + 1])];
    known.set(slot, parts);
    return parts;
  }

  function halve(slot: number, tangled: Set<Part>): void {
    const { samples } = curves[owners[slot]];
    const halves = partsOf(slot).flatMap((part) => {
      const { from, to } = part;
      if (!tangled.has(part) || to - from < 2) return part;
      const cuts = [from];
      cover(style, samples, from, (from + to) >> 1, cuts);
      cover(style, samples, (from + to) >> 1, to, cuts);
      pending.add(slot);
      changed.add(slot);
      return cuts.slice(1).map((end, at) => partOf(style, samples, cuts[at], end));
    });
    known.set(slot, halves);
  }

  /** Spans that follow each other can cross only at a corner. */
  function followsSmoothly(first: number, second: number): boolean {
    if (owners[first] !== owners[second] || second !== first + 1) return false;
    const { samples, cuts } = curves[owners[first]];
    const at = cuts[places[second]] * WORDS;
    return (
      Math.abs(wrapAngle(samples[at + DEPARTURE] - samples[at + ARRIVAL])) < SHARP && !changed.has(first)
    );
  }

  function check(slot: number, least: number): void {
    const isNear = (other: number) =>
      other >= least && other !== slot && !followsSmoothly(Math.min(slot, other), Math.max(slot, other));
    const at = 4 * slot;
    for (const other of index.search(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], isNear)) {
      let tangled: Set<Part> | undefined;
      for (const own of partsOf(slot)) {
        for (const part of partsOf(other))
          if (cross(own.path, part.path)) tangled = (tangled ?? new Set()).add(own).add(part);
      }
      if (tangled) for (const one of [slot, other]) halve(one, tangled);
    }
  }

  for (let slot = 0; slot < total; slot++) check(slot, slot);
  // A Set's iterator also visits what is added along the way.
  for (const slot of pending) {
    pending.delete(slot);
    check(slot, 0);
  }
  const grown = new Set<Fitted>();
  for (const slot of changed) {
    for (const { to } of partsOf(slot).slice(0, -1)) curves[owners[slot]].cuts.push(to);
    grown.add(curves[owners[slot]]);
  }
  for (const { cuts } of grown) cuts.sort((a, b) => a - b);
}
