// Finds the nearest edge of a field that has no Lipschitz constant. Its values say nothing of how far an edge is, and it
// may jump across zero. So only ranges rule squares out, and only signs find the edge.
import type { Root } from '../evaluation/root.ts';
import { hypot, type Vec2 } from '../scalar.ts';
import { settleOnEdge } from './edge-search.ts';
import { extentOf, isClear, noiseAt, reachOfDetail, resolution, sizeOf } from './measures.ts';

/** Squares are quartered until they are this share of the distance to the edge, or of the radius if none is found. */
const FINENESS = 5e-4;

/** Where ranges leave more squares of one size than this, their middles must do. */
const MOST_SQUARES = 4096;

/** A field with no end is searched to this many times its size. */
const FURTHEST = 1e9;

/** How many of the squares that are left are tried for a line of no width. */
const LINE_TRIES = 8;

class RangeSearch {
  /** The nearest point so far that is beyond the edge, as seen from the centre. */
  distance = Infinity;
  angle = 0;

  constructor(
    private readonly root: Root,
    private readonly x: number,
    private readonly y: number,
    private readonly side: number,
  ) {}

  /** Gives the middles of the squares that may still hold something nearer, and half their width. */
  quarter(radius: number): [Vec2[], number] {
    const { root, x, y } = this;
    let [squares, half]: [Vec2[], number] = [[[0, 0]], radius];
    for (;;) {
      const isNearer = ([dx, dy]: Vec2) =>
        hypot(Math.max(Math.abs(dx) - half, 0), Math.max(Math.abs(dy) - half, 0)) <
        Math.min(this.distance, radius);
      squares = squares.filter(
        (square) =>
          isNearer(square) &&
          !isClear(root, [x + square[0], y + square[1], half, half, half, -half], this.side, 0),
      );
      for (const [dx, dy] of squares) this.#offer(Math.atan2(dy, dx), hypot(dx, dy));
      const least = Math.max(FINENESS * Math.min(this.distance, radius), resolution(root, x, y));
      if (squares.length === 0 || squares.length > MOST_SQUARES / 4 || half < least) return [squares, half];
      half /= 2;
      squares = squares.flatMap(([dx, dy]) =>
        [-half, half].flatMap((by): Vec2[] => [
          [dx + by, dy - half],
          [dx + by, dy + half],
        ]),
      );
    }
  }

  /** Turns the way to the edge for as long as that shortens it. */
  polish(): void {
    for (let turn = 0.05, tries = 0; turn > 1e-8 && tries < 200; tries++) {
      const { angle, distance } = this;
      const short = distance * (1 - 1e-13);
      if (!this.#offer(angle + turn, short) && !this.#offer(angle - turn, short)) turn /= 2;
    }
  }

  /** If a point is nearer and beyond the edge, goes back from it to the edge, and takes that. */
  #offer(angle: number, distance: number): boolean {
    if (distance >= this.distance) return false;
    const { root, x, y, side } = this;
    const [dx, dy, noise] = [Math.cos(angle), Math.sin(angle), noiseAt(root, x, y)];
    // A seam is zero but for rounding, and is not beyond anything.
    const isBeyond = (along: number) =>
      side * root.evaluator.valueAt(x + along * dx, y + along * dy, 0) < -noise;
    if (!isBeyond(distance)) return false;
    let [before, beyond] = [0, distance];
    for (let halvings = 0; halvings < 44; halvings++) {
      const middle = (before + beyond) / 2;
      if (isBeyond(middle)) beyond = middle;
      else before = middle;
    }
    [this.angle, this.distance] = [angle, beyond];
    return true;
  }
}

/** Writes the nearest point of the edge, and says whether there is one within `reach`. */
export function searchByRanges(
  root: Root,
  x: number,
  y: number,
  side: number,
  reach: number,
  out: Vec2,
): boolean {
  const search = new RangeSearch(root, x, y, side);
  const horizon = Math.min(
    reach,
    extentOf(root).hasEnd ? 1.01 * reachOfDetail(root, x, y) : FURTHEST * sizeOf(root),
  );
  for (let radius = Math.min(sizeOf(root) / 64, horizon); ; radius = Math.min(2 * radius, horizon)) {
    const [squares, half] = search.quarter(radius);
    const isFound = search.distance <= radius;
    if (isFound) search.polish();
    // A line of no width has nothing beyond it.
    const lines = squares.filter((square) => hypot(...square) + 4 * half < search.distance);
    for (const [dx, dy] of lines.sort((a, b) => hypot(...a) - hypot(...b)).slice(0, LINE_TRIES))
      if (settleOnEdge(root, x, y, side, [x + dx, y + dy], 4 * half, out)) return true;
    if (isFound) break;
    if (radius >= horizon) return false;
  }
  out[0] = x + search.distance * Math.cos(search.angle);
  out[1] = y + search.distance * Math.sin(search.angle);
  return true;
}
