// A stroke is what its normals sweep, with joins and caps. Each of those regions is wound clockwise, and their edges
// are added up into loops that may cross themselves, so the nonzero rule fills exactly their union.
import type { Contour, Vec2 } from '@isofield/field';
import {
  type Arc,
  curvatureOf,
  distance,
  headingAt,
  reverse,
  type Subpath,
  toward,
  turnBetween,
} from './arc.ts';
import type { PathStroke } from './options.ts';

const LEFT = -Math.PI / 2;

/** Turns in radians: under the first is rounding, under the second needs no join, under the third is meant to be smooth. */
const NO_TURN = 1e-9;
const FAINT_TURN = 2e-5;
const SLIGHT_TURN = 0.02;

/** Loops around the stroke of subpaths. */
export function strokeLoops(subpaths: readonly Subpath[], stroke: PathStroke, tolerance: number): Contour[] {
  const pen = new Pen(stroke, tolerance);
  for (const subpath of subpaths) pen.draw(subpath);
  return pen.loops;
}

/** Draws the left side of each subpath, there and back. */
class Pen {
  readonly loops: Contour[] = [];
  readonly #style: Required<Pick<PathStroke, 'cap' | 'join' | 'miterLimit'>>;
  readonly #reach: number;
  readonly #faintTurn: number;
  #points: Readonly<Vec2>[] = [];
  #bulges: number[] = [];
  /** A stroke that is round all over is the path grown by a disc, and covers its own fans. */
  #needsFans = true;

  constructor({ width, cap = 'butt', join = 'miter', miterLimit = 4 }: PathStroke, tolerance: number) {
    this.#style = { cap, join, miterLimit };
    this.#reach = width / 2;
    this.#faintTurn = Math.min(FAINT_TURN, tolerance / width);
  }

  draw({ start, steps, closed, heading = 0 }: Subpath): void {
    const { cap, join } = this.#style;
    this.#needsFans = join !== 'round' || (cap !== 'round' && !closed);
    if (steps.length === 0) {
      if (cap === 'butt') return;
      this.#cap(start, heading);
      this.#cap(start, heading + Math.PI);
    } else {
      this.#side(steps, closed);
      if (closed) this.#close();
      this.#side(reverse(steps), closed);
    }
    this.#close();
  }

  /** Adds a point, and the bulge of the edge that leaves it. */
  #add(point: Readonly<Vec2>, bulge = 0): void {
    this.#points.push(point);
    this.#bulges.push(bulge);
  }

  #close(): void {
    this.loops.push({ points: this.#points, bulges: this.#bulges, closed: true });
    this.#points = [];
    this.#bulges = [];
  }

  #side(arcs: readonly Arc[], closed: boolean): void {
    let start: Readonly<Vec2> = closed
      ? this.#join(arcs[arcs.length - 1], arcs[0])
      : toward(arcs[0].from, headingAt(arcs[0], 0) + LEFT, this.#reach);
    for (const [index, arc] of arcs.entries()) {
      if (this.#isTight(arc)) this.#passCenter(arc, start);
      else this.#add(start, arc.bulge);
      if (index + 1 < arcs.length) start = this.#join(arc, arcs[index + 1]);
      else if (!closed) this.#cap(arc.to, headingAt(arc, 1));
    }
  }

  /** Whether an arc's centre lies within the stroke's left half. */
  #isTight(arc: Arc): boolean {
    return curvatureOf(arc) * this.#reach < -1;
  }

  /** The normals of a tight arc meet at its centre, and fan out again beyond it. */
  #passCenter(arc: Arc, start: Readonly<Vec2>): void {
    const center = toward(arc.from, headingAt(arc, 0) + LEFT, -1 / curvatureOf(arc));
    this.#add(start);
    this.#add(center);
    this.#fan(center, start, toward(arc.to, headingAt(arc, 1) + LEFT, this.#reach), arc.bulge);
  }

  #fan(center: Readonly<Vec2>, start: Readonly<Vec2>, end: Readonly<Vec2>, bulge: number): void {
    if (this.#needsFans)
      this.loops.push({ points: [center, end, start], bulges: [0, -bulge, 0], closed: true });
  }

  /** Ends the side of one arc, and gives where that of the next starts. */
  #join(before: Arc, after: Arc): Readonly<Vec2> {
    const reach = this.#reach;
    const corner = before.to;
    const heading = headingAt(before, 1);
    const signed = turnBetween(heading, headingAt(after, 0));
    // Where a path doubles back, both sides are the outer one.
    const turn = signed < NO_TURN - Math.PI ? Math.PI : signed;
    const isTight = this.#isTight(before) || this.#isTight(after);
    const tip = () => toward(corner, heading + turn / 2 + LEFT, reach / Math.cos(turn / 2));
    if (Math.abs(turn) < (isTight ? NO_TURN : this.#faintTurn)) return tip();

    const end = toward(corner, heading + LEFT, reach);
    const start = toward(corner, heading + turn + LEFT, reach);
    const areLines = before.bulge === 0 && after.bulge === 0;
    const join = after.isWithinCurve ? 'round' : this.#style.join;
    if (turn < 0) {
      // Long lines each cover the other's end, so their sides can stop where they cross.
      const room = Math.min(distance(before.from, corner), distance(corner, after.to)) / 2;
      if (areLines && reach * Math.max(Math.tan(-turn / 2), Math.sin(-turn)) <= room) return tip();
      this.#add(end);
      this.#add(corner);
      // Without this, a smooth curve would have hairline cracks between its fans.
      if (after.isWithinCurve || (isTight && turn > -SLIGHT_TURN))
        this.#fan(corner, end, start, Math.tan(turn / 4));
    } else if (
      join === 'miter' &&
      Math.cos(turn / 2) * this.#style.miterLimit >= 1 &&
      turn < Math.PI - NO_TURN
    ) {
      if (areLines) return tip();
      this.#add(end);
      this.#add(tip());
    } else this.#add(end, join === 'round' ? Math.tan(turn / 4) : 0);
    return start;
  }

  /** From the left side of an end, around to just before its right side. */
  #cap(point: Readonly<Vec2>, heading: number): void {
    const { cap } = this.#style;
    this.#add(toward(point, heading + LEFT, this.#reach), cap === 'round' ? 1 : 0);
    if (cap !== 'square') return;
    this.#add(toward(point, heading + LEFT / 2, Math.SQRT2 * this.#reach));
    this.#add(toward(point, heading - LEFT / 2, Math.SQRT2 * this.#reach));
  }
}
