// Blurs a picture as a `BlurPlan` says. Grids hold premultiplied colours, four numbers to a cell.
import type { RGBAImage } from '@isofield/scene';
import type { BlurPlan } from '@isofield/scene/internal/program';
import type { BlurredPicture } from '../program/resolved.ts';

export function blurPicture(image: RGBAImage, plan: BlurPlan): BlurredPicture {
  const { size, cell, origin, deviation, taps, slant } = plan;
  const across = smooth(shrink(image, plan), size, deviation[0], taps[0], 1, 0);
  return { size, cell, origin, colors: smooth(across, size, deviation[1], taps[1], slant, 1) };
}

/** The mean of each cell's pixels. */
function shrink(
  { data, width, height }: RGBAImage,
  { size, shrink: [wide, high], inset }: BlurPlan,
): Float32Array {
  const cells = new Float32Array(4 * size[0] * size[1]);
  const share = 1 / (255 * 255 * wide * high);
  for (let y = 0, from = 0; y < height; y++) {
    const first = (inset[1] + Math.floor(y / high)) * size[0] + inset[0];
    for (let x = 0; x < width; x++, from += 4) {
      const alpha = data[from + 3] * share;
      if (alpha === 0) continue;
      const to = 4 * (first + Math.floor(x / wide));
      cells[to] += data[from] * alpha;
      cells[to + 1] += data[from + 1] * alpha;
      cells[to + 2] += data[from + 2] * alpha;
      cells[to + 3] += 255 * alpha;
    }
  }
  return cells;
}

/** A Gaussian along a line that goes `right` columns and `down` rows with each tap. Between columns it mixes two. */
function smooth(
  cells: Float32Array,
  [columns, rows]: BlurPlan['size'],
  deviation: number,
  taps: number,
  right: number,
  down: number,
): Float32Array {
  if (taps === 0) return cells;
  const weights = Array.from({ length: 2 * taps + 1 }, (_, at) =>
    Math.exp(-0.5 * ((at - taps) / deviation) ** 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const smoothed = new Float32Array(cells.length);
  const pitch = 4 * columns;
  const addRow = (row: number, source: number, shift: number, weight: number) => {
    const offset = (source - row) * pitch + 4 * shift;
    const end = row * pitch + 4 * Math.min(columns, columns - shift);
    for (let at = row * pitch + 4 * Math.max(0, -shift); at < end; at++)
      smoothed[at] += weight * cells[at + offset];
  };
  for (let row = 0; row < rows; row++) {
    for (let tap = -taps; tap <= taps; tap++) {
      const source = row + tap * down;
      if (source < 0 || source >= rows) continue;
      const shift = Math.floor(tap * right);
      const share = tap * right - shift;
      const weight = weights[tap + taps] / total;
      addRow(row, source, shift, weight * (1 - share));
      if (share > 0) addRow(row, source, shift + 1, weight * share);
    }
  }
  return smoothed;
}
