// Blurs a picture as a `BlurPlan` says. Grids hold premultiplied colours, four numbers to a cell.
import { fract } from '@isofield/field/internal/geometry';
import type { RGBAImage } from '@isofield/scene';
import type { BlurPlan } from '@isofield/scene/internal/program';
import type { Machine } from '../machine/machine.ts';
import { LANES, PLANE, SCRATCH } from '../machine/memory.ts';
import type { BlurredPicture } from '../program/resolved.ts';

export function blurPicture(machine: Machine, image: RGBAImage, plan: BlurPlan): BlurredPicture {
  const { size, cell, origin, deviation, taps, slant } = plan;
  const across = smooth(machine, shrink(image, plan), size, gaussian(deviation[0], taps[0], 1, 0));
  return {
    size,
    cell,
    origin,
    colors: smooth(machine, across, size, gaussian(deviation[1], taps[1], slant, 1)),
  };
}

/** The mean of each cell's pixels. */
function shrink(
  { data, width, height }: RGBAImage,
  { size, shrink: [wide, high], inset }: BlurPlan,
): Float32Array {
  const cells = new Float32Array(4 * size[0] * size[1]);
  const share = 1 / (255 * 255 * wide * high);
  const [left, right] = [Math.max(-inset[0] * wide, 0), Math.min((size[0] - inset[0]) * wide, width)];
  const [top, bottom] = [Math.max(-inset[1] * high, 0), Math.min((size[1] - inset[1]) * high, height)];
  for (let y = top; y < bottom; y++) {
    const first = (inset[1] + Math.floor(y / high)) * size[0] + inset[0];
    for (let x = left, from = 4 * (y * width + left); x < right; x++, from += 4) {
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

/** One of the cells that are summed, by how far it is from the cell that is written. */
interface Tap {
  readonly right: number;
  readonly down: number;
  readonly weight: number;
}

/** A Gaussian along a line that goes `right` columns and `down` rows with each step. Between columns it mixes two. */
function gaussian(deviation: number, steps: number, right: number, down: number): Tap[] {
  const taps = Array.from({ length: 2 * steps + 1 }, (_, at) => at - steps).flatMap((step) => {
    const weight = Math.exp(-0.5 * (step / deviation) ** 2);
    const [column, share] = [Math.floor(step * right), fract(step * right)];
    return [
      { right: column, down: step * down, weight: weight * (1 - share) },
      { right: column + 1, down: step * down, weight: weight * share },
    ];
  });
  const total = taps.reduce((sum, { weight }) => sum + weight, 0);
  return taps.filter(({ weight }) => weight > 0).map((tap) => ({ ...tap, weight: tap.weight / total }));
}

const [SUM, TERM] = [SCRATCH, SCRATCH + PLANE];

/** Sums the taps for each cell. A piece of a row is one batch, since all channels are treated alike. */
function smooth(
  { floats, run }: Machine,
  cells: Float32Array,
  [columns, rows]: BlurPlan['size'],
  taps: readonly Tap[],
): Float32Array {
  if (taps.length === 1) return cells;
  const smoothed = new Float32Array(cells.length);
  const pitch = 4 * columns;
  for (let start = 0; start < pitch; start += LANES) {
    const count = Math.min(LANES, pitch - start);
    for (let row = 0; row < rows; row++) {
      run.fill(count, SUM, 0);
      for (const { right, down, weight } of taps) {
        const first = start + 4 * right;
        const from = Math.max(first, 0);
        const to = Math.min(first + count, pitch);
        if (row + down < 0 || row + down >= rows || from >= to) continue;
        if (to - from < count) run.fill(count, TERM, 0);
        floats.set(
          cells.subarray((row + down) * pitch + from, (row + down) * pitch + to),
          TERM + from - first,
        );
        run.addWeighted(count, SUM, SUM, TERM, weight);
      }
      smoothed.set(floats.subarray(SUM, SUM + count), row * pitch + start);
    }
  }
  return smoothed;
}
