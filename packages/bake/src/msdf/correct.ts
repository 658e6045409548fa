// Between two texels of different colours, both offset channels can outvote the true one. At a corner that is the
// point; elsewhere it leaves a speck or a notch. The shape is at hand, so each doubt is settled by measuring.
import { clamp } from '@isofield/field/internal';
import { medianChannel } from '@isofield/field/math';
import type { Planes } from './planes.ts';
import type { Probe } from './probe.ts';

/** A smaller error than this, in texels, is left alone. */
const LEAST_ERROR = 0.04;

/** What a doubtful texel's offset may be multiplied by. */
const SHARES = [1, 0.5, 0.2, 0];

/** How many samples a texel's width has when it is judged. */
const STEPS = 3;

/** Shrinks the offsets that do more harm than good. `most` is half the range. */
export function correctErrors(planes: Planes, probe: Probe, most: number): void {
  const { width, height, offsets } = planes;
  const doubtful = new Set<number>();
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (offsets[at] === 0) continue;
      // The neighbours that come later: right, and the three below.
      for (let step = 2; step < 6; step++) {
        const dx = (step % 3) - 1;
        const dy = step < 3 ? 0 : 1;
        if (x + dx < 0 || x + dx >= width || y + dy >= height) continue;
        if (isClash(planes, probe, most, x, y, dx, dy)) doubtful.add(at).add(at + dy * width + dx);
      }
    }
  }
  for (const at of doubtful)
    offsets[at] *= bestShare(planes, probe, most, at % width, Math.floor(at / width));
}

/** Whether, where the offset channels of two texels cross, the median is further from the truth for them. */
function isClash(
  { width, medians, offsets, colors }: Planes,
  probe: Probe,
  most: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): boolean {
  const here = y * width + x;
  const there = here + dy * width + dx;
  if (colors[here] === colors[there] || offsets[here] * offsets[there] <= 0) return false;
  const along = offsets[here] / (offsets[here] + offsets[there]);
  const pull = offsets[there] * along;
  if (Math.abs(pull) < LEAST_ERROR) return false;
  const plain = medians[here] + (medians[there] - medians[here]) * along;
  const error = plain - clamp(probe.ideal(x + along * dx, y + along * dy), -most, most);
  return !(Math.abs(error + pull) < Math.abs(error) + LEAST_ERROR);
}

/** Tries each share of a texel's offset over the four cells around it, and gives the one with the least error. */
function bestShare(planes: Planes, probe: Probe, most: number, column: number, row: number): number {
  const { width, height, offsets, colors } = planes;
  const at = row * width + column;
  const costs = SHARES.map(() => 0);
  const mixed = new Float64Array(3);
  for (let down = 1 - STEPS; down < STEPS; down++) {
    for (let across = 1 - STEPS; across < STEPS; across++) {
      const x = column + across / STEPS;
      const y = row + down / STEPS;
      if (x < 0 || y < 0 || x > width - 1 || y > height - 1) continue;
      const ideal = probe.ideal(x, y);
      const truth = Number.isNaN(ideal) ? planes.distances[at] : clamp(ideal, -most, most);
      mixChannels(planes, x, y, mixed);
      const own = offsets[at] * (1 - Math.abs(across) / STEPS) * (1 - Math.abs(down) / STEPS);
      const whole = mixed[colors[at]];
      for (let index = 0; index < SHARES.length; index++) {
        mixed[colors[at]] = whole - (1 - SHARES[index]) * own;
        const median = medianChannel(mixed[0], mixed[1], mixed[2]);
        // An error shows most near the edge, and above all where it crosses it.
        const error = Math.abs(median - truth);
        costs[index] += (error * error) / (0.1 + truth * truth) + (median * truth < 0 ? error : 0);
      }
    }
  }
  return SHARES[costs.indexOf(Math.min(...costs))];
}

/** Samples all three channels with bilinear filtering. */
function mixChannels(
  { width, medians, offsets, colors }: Planes,
  x: number,
  y: number,
  out: Float64Array,
): void {
  let median = 0;
  out[0] = out[1] = out[2] = 0;
  for (let row = Math.floor(y); row < y + 1; row++) {
    for (let column = Math.floor(x); column < x + 1; column++) {
      const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
      const at = row * width + column;
      median += weight * medians[at];
      out[colors[at]] += weight * offsets[at];
    }
  }
  for (let channel = 0; channel < 3; channel++) out[channel] += median;
}
