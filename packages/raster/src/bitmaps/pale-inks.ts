// In a picture with several inks, a level of 0.3 may be the rim of a black shape or the middle of a pale one.
// Only the pixels around it can tell.
import { FAINTEST_INK } from '@isofield/scene/internal/drawings';
import type { Levels } from './levels.ts';

const BINS = 256;

/** A colour is flat where it changes by no more than this many bins from one pixel to the next. */
const NOISE = 2;

/** An ink has at least this share of the pixels, and this many times as many as the shades to either side of it. */
const [LEAST_SHARE, PROMINENCE] = [2e-4, 4];

/** A paler ink than this share of the darkest is too near the usual threshold, which is one half. */
const PALE = 0.75;

/** If a picture has pale inks, rewrites each level as how much of its pixel any ink covers. */
export function evenOutInks(levels: Levels): Levels {
  const { data, width, height, low, high } = levels;
  const palest = findPalest(levels);
  if (palest === undefined) return levels;
  const isPaper = (level: number) => level < (low + palest) / 2;
  const coverage = new Float32Array(data.length);
  for (let at = width + 1; at < width * (height - 1) - 1; at++) {
    if (data[at] <= low) continue;
    let [least, most] = [high, palest];
    for (let row = at - width; row <= at + width; row += width) {
      least = Math.min(least, data[row - 1], data[row], data[row + 1]);
      most = Math.max(most, data[row - 1], data[row], data[row + 1]);
    }
    coverage[at] = isPaper(least) ? (data[at] - low) / (most - low) : 1;
  }
  return { data: coverage, width, height, low: 0, high: 1 };
}

/** The level of the palest flat colour. The shades of a blur, a gradient or a photograph are spread evenly, and don't count. */
function findPalest({ data, width, low, high }: Levels): number | undefined {
  const counts = new Uint32Array(BINS + 1);
  const [from, to] = [low + FAINTEST_INK / 2, low + PALE * (high - low)];
  for (let at = width; at < data.length - width; at++) {
    const level = data[at];
    if (level < from) continue;
    const across = Math.max(Math.abs(data[at - 1] - level), Math.abs(data[at + 1] - level));
    const down = Math.max(Math.abs(data[at - width] - level), Math.abs(data[at + width] - level));
    if (Math.max(across, down) <= NOISE / BINS) counts[Math.round(level * BINS)]++;
  }
  const around = (bin: number) =>
    counts.subarray(bin - NOISE, bin + NOISE + 1).reduce((sum, own) => sum + own, 0);
  for (let bin = Math.ceil((low + FAINTEST_INK) * BINS); bin < to * BINS; bin++) {
    const beside = Math.max(around(bin - 2 * NOISE - 1), around(bin + 2 * NOISE + 1));
    const isPeak = counts[bin] > counts[bin + 1] && around(bin) > PROMINENCE * beside;
    if (isPeak && around(bin) >= LEAST_SHARE * data.length) return bin / BINS;
  }
  return undefined;
}
