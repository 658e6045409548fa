import type { RGBAImage } from '@isofield/scene';

/** An image of at most so many pixels, each the mean of those that it stands for. */
export function shrink({ data, width, height }: RGBAImage, most: number): RGBAImage {
  const factor = Math.sqrt(most / (width * height));
  const rows = Math.max(1, Math.min(Math.floor(height * factor), Math.floor(most)));
  const columns = Math.max(1, Math.min(Math.floor(width * factor), Math.floor(most / rows)));
  const shrunk = new Uint8ClampedArray(4 * columns * rows);
  const [across, down] = [width / columns, height / rows];
  const sum = new Float64Array(4);
  for (let at = 0; at < columns * rows; at++) {
    const [left, top] = [(at % columns) * across, Math.floor(at / columns) * down];
    sum.fill(0);
    for (let y = Math.floor(top); y < Math.min(top + down, height); y++) {
      for (let x = Math.floor(left); x < Math.min(left + across, width); x++) {
        const from = 4 * (y * width + x);
        const weight = shareOf(x, left, across) * shareOf(y, top, down) * data[from + 3];
        for (let channel = 0; channel < 3; channel++) sum[channel] += weight * data[from + channel];
        sum[3] += weight;
      }
    }
    for (let channel = 0; channel < 3; channel++) shrunk[4 * at + channel] = sum[channel] / sum[3];
    shrunk[4 * at + 3] = sum[3] / (across * down);
  }
  return { data: shrunk, width: columns, height: rows };
}

/** How much of a pixel lies within a span. */
const shareOf = (pixel: number, start: number, length: number) =>
  Math.min(pixel + 1, start + length) - Math.max(pixel, start);
