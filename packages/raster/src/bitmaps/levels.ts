import type { Texels } from '@isofield/field';
import { checkNumber, fullScale } from '@isofield/field/internal';

/** Which pixels of a bitmap are the shape. */
export type Inside = 'auto' | 'opaque' | 'dark' | 'light';

/** How far inside each pixel is, from 0 to 1, with a margin of 0 around the image. */
export interface Levels {
  readonly data: Float32Array;
  readonly width: number;
  readonly height: number;
  /** The levels of a pixel that the shape misses, and of one that it covers. */
  readonly low: number;
  readonly high: number;
}

/** An image whose levels differ by less than this is blank, and its noise is not stretched into shapes. */
const LEAST_CONTRAST = 1 / 16;

/** On the encoded values, with the weights of sRGB: those are what a rasterizer mixes along an edge. */
function lightness(data: Texels['data'], at: number, channels: number): number {
  return channels < 3 ? data[at] : 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
}

/** Transparency marks the background if there is any. Otherwise that is light, unless all four corners are dark. */
function guessInside({ data, width, height }: Texels, channels: number): Inside {
  const half = fullScale(data) / 2;
  if (channels % 2 === 0)
    for (let at = channels - 1; at < data.length; at += channels) if (data[at] < half) return 'opaque';
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const lightest = Math.max(...corners.map((pixel) => lightness(data, pixel * channels, channels)));
  if (lightest >= half) return 'dark';
  // Dark throughout, it is one solid shape.
  const clearlyLighter = lightest + 2 * half * LEAST_CONTRAST;
  for (let at = 0; at < data.length; at += channels)
    if (lightness(data, at, channels) > clearlyLighter) return 'light';
  return 'dark';
}

export function readLevels(image: Texels, channels: number, asked: Inside, margin: number): Levels {
  const inside = asked === 'auto' ? guessInside(image, channels) : asked;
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
  const isDark = inside === 'dark';
  let low = extremes[0];
  let high = extremes[1];
  for (
    let column = 0, at = row * levels.length * channels;
    column < levels.length;
    column++, at += channels
  ) {
    let level = hasAlpha ? data[at + channels - 1] * unit : 1;
    if (!isOpaque) {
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
