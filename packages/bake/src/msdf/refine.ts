// Where three edges crowd into a cell, no colouring serves them all. Such cells are found by walking along the edge,
// and their texels are then fitted to the shape directly, channel by channel.
import { medianChannel } from '@isofield/field/math';
import type { Piece } from '../distances/piece.ts';
import { bilinear, CellFit } from './cell-fit.ts';
import type { Channels } from './planes.ts';
import type { Probe } from './probe.ts';

/** How far off the edge may be before its cell is fitted, and how far apart it is checked, in texels. */
const MOST_ERROR = 0.08;
const STRIDE = 0.4;

/** Moves texels until the edge is where it should be. `most` is half the range. */
export function refine(image: Channels, pieces: readonly Piece[], probe: Probe, most: number): void {
  const { width, height } = image;
  const strays = strayCells(image, pieces);
  if (strays.length === 0) return;
  const loose = new Uint8Array(width * height);
  const isFitted = new Uint8Array(width * height);
  const fit = new CellFit(image, loose, most);
  for (const cell of strays) {
    const x = cell % width;
    const y = (cell - x) / width;
    loose[cell] = loose[cell + 1] = loose[cell + width] = loose[cell + width + 1] = 1;
    // The cells around share those texels, and must not suffer.
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 2); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 2); column++) {
        if (!isFitted[row * width + column]) fit.add(row * width + column, probe);
        isFitted[row * width + column] = 1;
      }
    }
  }
  fit.solve();
}

/** The cells, by their top left texels, in which the median is not 0 along the edge. Some come twice. */
function strayCells({ values, width, height, channels }: Channels, pieces: readonly Piece[]): number[] {
  const cells: number[] = [];
  const below = width * channels;
  for (const { edge, middleX, middleY } of pieces) {
    const { chord, curvature, cosine } = edge;
    const alongX = (edge.endX - edge.startX) / chord;
    const alongY = (edge.endY - edge.startY) / chord;
    const step = chord / Math.ceil(chord / STRIDE);
    for (let along = (step - chord) / 2; along < chord / 2; along += step) {
      const rise =
        (curvature * ((chord * chord) / 4 - along * along)) /
        (Math.sqrt(1 - (curvature * along) ** 2) + cosine);
      const x = middleX + along * alongX + rise * alongY;
      const y = middleY + along * alongY - rise * alongX;
      if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const cell = (y | 0) * width + (x | 0);
      const at = cell * channels;
      const across = x - (x | 0);
      const down = y - (y | 0);
      const median = medianChannel(
        bilinear(values, at, channels, below, across, down),
        bilinear(values, at + 1, channels, below, across, down),
        bilinear(values, at + 2, channels, below, across, down),
      );
      if (Math.abs(median) > MOST_ERROR) cells.push(cell);
    }
  }
  return cells;
}
