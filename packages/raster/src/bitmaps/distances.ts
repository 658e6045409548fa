// The edge is sampled where it crosses the rows and columns of pixel centres, so its points are at most √2 apart.
// The distance to each of the two sets takes linear time. Near the edge, where the gaps between the
// points would show, the pieces that join them are measured too. Until the last pass, pixels hold signed squares.
import { EdgeFinder } from './edge.ts';
import { Envelope } from './envelope.ts';
import type { Levels } from './levels.ts';

/** Pieces are measured from this many pixels away. Beyond, a gap adds at most 1 / (4 × this) of a pixel. */
const NEAR = 3;

/** Columns are worked out this many at a time, so that they go into the rows whole cache lines at a time. */
const STRIP = 16;

/** Each pixel's signed distance from the edge, in place of its level. Undefined if nothing is inside. */
export function signedDistances(
  levels: Levels,
  threshold: number,
  pixelWidth: number,
): Float32Array | undefined {
  const { data, width, height } = levels;
  const { ofRows, ofColumns, pieces } = new EdgeFinder(levels, threshold).trace();
  if (ofRows.every(({ length }) => length === 0)) return undefined;

  const strip = new Float32Array(Math.min(STRIP, width) * height);
  const downColumns = new Envelope(ofRows);
  for (let first = 0; first < width; first += STRIP) {
    const count = Math.min(STRIP, width - first);
    for (let column = 0; column < count; column++) downColumns.write(first + column, strip, column * height);
    placeStrip(levels, threshold, first, count, strip);
  }
  for (const [row, ofRow] of pieces.entries()) measurePieces(levels, row, ofRow);
  const squares = new Float32Array(width);
  const alongRows = new Envelope(ofColumns);
  for (let row = 0; row < height; row++) {
    alongRows.write(row, squares, 0);
    finishRow(data, row * width, squares, pixelWidth);
  }
  return data;
}

function placeStrip(
  { data, width, height }: Levels,
  threshold: number,
  first: number,
  count: number,
  strip: Float32Array,
): void {
  for (let row = 0, start = first; row < height; row++, start += width) {
    for (let at = start, from = row; at < start + count; at++, from += height) {
      // Rounding may take a square just below 0.
      const square = Math.abs(strip[from]);
      data[at] = data[at] > threshold ? -square : square;
    }
  }
}

function measurePieces({ data, width, height }: Levels, row: number, pieces: Float32Array): void {
  const lastY = Math.min(row + NEAR, height - 1);
  for (let piece = 0; piece < pieces.length; piece += 4) {
    const runX = pieces[piece + 2];
    const runY = pieces[piece + 3];
    const inverse = 1 / (runX * runX + runY * runY + 1e-30);
    const column = (pieces[piece] + runX / 2) | 0;
    const firstX = Math.max(column + 1 - NEAR, 0);
    const lastX = Math.min(column + NEAR, width - 1);
    for (let y = Math.max(row + 1 - NEAR, 0); y <= lastY; y++) {
      const awayY = y - row - pieces[piece + 1];
      for (let x = firstX, at = y * width + x; x <= lastX; x++, at++) {
        const awayX = x - pieces[piece];
        const projected = (awayX * runX + awayY * runY) * inverse;
        // Clamped to 0..1 with no branch.
        const share = (Math.abs(projected) - Math.abs(projected - 1) + 1) / 2;
        const square = (awayX - share * runX) ** 2 + (awayY - share * runY) ** 2;
        if (square < Math.abs(data[at])) data[at] = data[at] < 0 ? -square : square;
      }
    }
  }
}

function finishRow(data: Float32Array, start: number, squares: Float32Array, pixelWidth: number): void {
  for (let column = 0, at = start; column < squares.length; column++, at++) {
    const known = Math.abs(data[at]);
    // The lesser of the two. Which it is changes from pixel to pixel, so a branch would guess wrong.
    const distance =
      pixelWidth * Math.sqrt(Math.abs(known + squares[column] - Math.abs(known - squares[column])) / 2);
    data[at] = data[at] < 0 ? -distance : distance;
  }
}
