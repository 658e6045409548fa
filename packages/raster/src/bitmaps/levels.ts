import type { Texels } from '@isofield/field';
import { checkNumber } from '@isofield/field/internal/checks';
import { fullScale } from '@isofield/field/internal/options';
import { type Inside, LEAST_CONTRAST, lightness, whiteness } from './inside.ts';

/** How far inside each pixel is, from 0 to 1, with a margin of 0 around the image. */
export interface Levels {
  readonly data: Float32Array;
  readonly width: number;
  readonly height: number;
  /** The levels of a pixel that the shape misses, and of one that it covers. */
  readonly low: number;
  readonly high: number;
}

export function readLevels(image: Texels, channels: number, inside: Inside, margin: number): Levels {
  const [width, height] = [image.width + 2 * margin, image.height + 2 * margin];
  const data = new Float32Array(width * height);
  const extremes = Float64Array.of(Infinity, -Infinity);
  for (let row = 0; row < image.height; row++) {
    const start = (row + margin) * width + margin;
    readRow(image, channels, inside, row, data.subarray(start, start + image.width), extremes);
  }
  const [low, high] = extremes[1] - extremes[0] < LEAST_CONTRAST ? [0, 1] : extremes;
  return { data, width, height, low, high };
}

function readRow(
  { data }: Texels,
  channels: number,
  inside: Inside,
  row: number,
  levels: Float32Array,
  extremes: Float64Array,
): void {
  const unit = 1 / fullScale(data);
  const hasAlpha = channels % 2 === 0;
  const isOpaque = inside === 'opaque';
  const isInk = inside === 'ink';
  const isDark = inside === 'dark';
  let low = extremes[0];
  let high = extremes[1];
  for (
    let column = 0, at = row * levels.length * channels;
    column < levels.length;
    column++, at += channels
  ) {
    let level = hasAlpha ? data[at + channels - 1] * unit : 1;
    if (isInk) level *= 1 - whiteness(data, at, channels) * unit;
    else if (!isOpaque) {
      const light = lightness(data, at, channels) * unit;
      level *= isDark ? 1 - light : light;
    }
    levels[column] = level;
    if (level >= low && level <= high) continue;
    checkNumber(`fromBitmap: the pixel at (${column}, ${row})`, { min: 0, max: 1 }, Number(level.toFixed(6)));
    low = Math.min(low, level);
    high = Math.max(high, level);
  }
  extremes[0] = low;
  extremes[1] = high;
}
