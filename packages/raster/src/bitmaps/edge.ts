import { clamp, hypot } from '@isofield/field/internal/geometry';
import type { Levels } from './levels.ts';

/** For each line of pixel centres, where the edge crosses it, in rising order. */
export type Crossings = number[][];

/** A bitmap's edge, with pixel centres on whole numbers. */
export interface Edge {
  readonly ofRows: Crossings;
  readonly ofColumns: Crossings;
  /** For each row, the straight pieces from it down to the next: x, y from that row, and the run in x and y. */
  readonly pieces: Float32Array[];
}

/**
 * How far outside a straight edge a pixel's centre is, if the shape covers this much of it. It undoes `edgeCoverage`
 * (Gustavson and Strand, "Anti-aliased Euclidean distance transform", 2011). The two are the sizes of a unit normal's parts.
 */
function distanceAtCoverage(coverage: number, steep: number, gentle: number): number {
  const cutOff = Math.min(coverage, 1 - coverage);
  const distance =
    2 * cutOff * steep < gentle
      ? (steep + gentle) / 2 - Math.sqrt(2 * steep * gentle * cutOff)
      : (0.5 - cutOff) * steep;
  return coverage > 0.5 ? -distance : distance;
}

/** Finds where the edge passes between pixels. */
export class EdgeFinder {
  constructor(
    private readonly levels: Levels,
    private readonly threshold: number,
  ) {}

  /** Marching squares. The margin around the image is outside, so every loop of the edge closes. */
  trace(): Edge {
    const { width, height } = this.levels;
    const edge: Edge = {
      ofRows: Array.from({ length: height }, () => []),
      ofColumns: Array.from({ length: width }, () => []),
      pieces: [],
    };
    const above = new Float64Array(width);
    for (let row = 0; row < height - 1; row++)
      edge.pieces.push(new Float32Array(this.#traceRow(edge, row, above)));
    return edge;
  }

  /** Gives the pieces below a row of pixel centres. `above` has its crossings by column, and then the next row's. */
  #traceRow({ ofRows, ofColumns }: Edge, row: number, above: Float64Array): number[] {
    const { data, width } = this.levels;
    const { threshold } = this;
    const pieces: number[] = [];
    const start = row * width + 1;
    // A bit for each corner that is inside: top right 1, bottom right 2, top left 4, bottom left 8.
    let corners = 0;
    let left = 0;
    let crossed = 0;
    for (let column = 0; column < width - 1; column++) {
      // Most squares are wholly outside or wholly inside, and this row's next crossing is known already.
      if (corners === 0 || corners === 15) {
        while (crossed < ofRows[row].length && ofRows[row][crossed] < column) crossed++;
        const limit = crossed < ofRows[row].length ? (ofRows[row][crossed] | 0) - 1 : width - 2;
        column = skipRun(data, start + width, column, limit, threshold, corners === 15);
      }
      const at = start + column;
      corners =
        ((corners << 2) & 12) | (data[at] > threshold ? 1 : 0) | (data[at + width] > threshold ? 2 : 0);
      if (corners === 0 || corners === 15) continue;
      let count = 0;
      if (((corners >> 2) ^ (corners >> 3)) & 1) count = addEnd(count, column, left);
      if ((corners ^ (corners >> 2)) & 1) count = addEnd(count, above[column], 0);
      if (((corners >> 1) ^ (corners >> 3)) & 1) {
        above[column] = column + this.#crossing(column, row + 1, 1, 0);
        ofRows[row + 1].push(above[column]);
        count = addEnd(count, above[column], 1);
      }
      if ((corners ^ (corners >> 1)) & 1) {
        left = this.#crossing(column + 1, row, 0, 1);
        ofColumns[column + 1].push(row + left);
        count = addEnd(count, column + 1, left);
      }
      // Where two corners are inside across a diagonal, they stay joined, as a thin slanting line should.
      addPiece(pieces, 0, corners === 6 ? 4 : 2);
      if (count === 8) addPiece(pieces, corners === 6 ? 2 : 4, 6);
    }
    return pieces;
  }

  /** How far along the step from a pixel to its neighbour the edge lies. One of the two is inside. */
  #crossing(x: number, y: number, stepX: number, stepY: number): number {
    const first = this.#coverage(x, y);
    const second = this.#coverage(x + stepX, y + stepY);
    const [inner, outer] = first > second ? [first, second] : [second, first];
    if (inner === 1 && outer === 0) return 0.5;

    // The normal is taken at the pixel that the edge runs nearer to.
    const near = Math.abs(first - 0.5) < Math.abs(second - 0.5) ? 0 : 1;
    const slopeX = this.#sobel(x + near * stepX, y + near * stepY, 1, 0);
    const slopeY = this.#sobel(x + near * stepX, y + near * stepY, 0, 1);
    const slope = hypot(slopeX, slopeY);
    const along = slope > 0 ? Math.abs(stepX ? slopeX : slopeY) / slope : 1;
    const across = slope > 0 ? Math.abs(stepX ? slopeY : slopeX) / slope : 0;
    const [steep, gentle] = along > across ? [along, across] : [across, along];
    let depth = -distanceAtCoverage(inner, steep, gentle);
    let clearance = distanceAtCoverage(outer, steep, gentle);
    // A full or empty pixel only says how near the edge can be. Its neighbour says how near it is.
    if (inner === 1) depth = Math.max(depth, along - clearance);
    if (outer === 0) clearance = Math.max(clearance, along - depth);
    const share = depth > 0 ? depth / (depth + clearance) : 0;
    return first > second ? share : 1 - share;
  }

  #sobel(x: number, y: number, stepX: number, stepY: number): number {
    let sum = 0;
    for (let side = -1; side <= 1; side++) {
      const atX = x + side * stepY;
      const atY = y + side * stepX;
      const rise = this.#coverage(atX + stepX, atY + stepY) - this.#coverage(atX - stepX, atY - stepY);
      sum += side === 0 ? 2 * rise : rise;
    }
    return sum;
  }

  /** A pixel's level, stretched so that the threshold is one half. */
  #coverage(x: number, y: number): number {
    const { data, width, height, low, high } = this.levels;
    if (x < 1 || y < 1 || x > width - 2 || y > height - 2) return 0;
    const over = data[y * width + x] - this.threshold;
    if (over === 0) return 0.5;
    return clamp(0.5 + over / (2 * Math.abs(over > 0 ? high - this.threshold : this.threshold - low)), 0, 1);
  }
}

/** The first column, up to `limit`, at which a row leaves one side of the edge. */
function skipRun(
  data: Float32Array,
  start: number,
  column: number,
  limit: number,
  threshold: number,
  isInside: boolean,
): number {
  let at = start + column;
  while (at < start + limit && data[at] > threshold === isInside) at++;
  return at - start;
}

/** Where the edge crosses the sides of one square, as x and y: left, top, bottom, right. */
const ends = /* @__PURE__ */ new Float64Array(8);

function addEnd(count: number, x: number, y: number): number {
  ends[count] = x;
  ends[count + 1] = y;
  return count + 2;
}

function addPiece(pieces: number[], from: number, to: number): void {
  pieces.push(ends[from], ends[from + 1], ends[to] - ends[from], ends[to + 1] - ends[from + 1]);
}
