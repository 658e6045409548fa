import type { Grid } from '@isofield/scene';
import type { Sheet } from '../sheet.ts';

/** This many points at a time bounds the memory that a large picture takes. */
const BATCH = 1 << 16;

/** The gradient's length at each pixel. Differences between pixels would show a false dip along every crease. */
export function measureSlopes(sheet: Sheet): Grid {
  const { width, height, bounds } = sheet.viewport;
  const [stepX, stepY] = sheet.step;
  const data = new Float32Array(width * height);
  const buffer = new Float64Array(2 * BATCH);
  for (let first = 0; first < data.length; first += BATCH) {
    const count = Math.min(BATCH, data.length - first);
    for (let at = 0; at < count; at++) {
      buffer[2 * at] = bounds[0] + (((first + at) % width) + 0.5) * stepX;
      buffer[2 * at + 1] = bounds[1] + (Math.floor((first + at) / width) + 0.5) * stepY;
    }
    const { gradients } = sheet.at(buffer.subarray(0, 2 * count));
    for (let at = 0; at < count; at++)
      data[first + at] = Math.sqrt(gradients[2 * at] ** 2 + gradients[2 * at + 1] ** 2);
  }
  return { data, width, height };
}
