import type { Bounds } from '@isofield/field';
import { clamp, mix } from '@isofield/field/internal/geometry';
import { wrapAngle } from '@isofield/field/internal/outlines';
import { ARRIVAL, type Curve, DEPARTURE, lastOf, measureLoop, startAt, WORDS, X, Y } from './curve.ts';

/** The parts of a curve that lie within bounds. What is less than `hair` outside counts as on them. */
export function clipCurve(curve: Curve, bounds: Bounds, hair: number): Curve[] {
  const isOutside = (samples: Float64Array, sample: number) =>
    [X, Y].some((axis) => {
      const place = samples[sample * WORDS + axis];
      return place < bounds[axis] - hair || place > bounds[axis + 2] + hair;
    });
  const last = lastOf(curve.samples);
  let outside = 0;
  while (outside <= last && !isOutside(curve.samples, outside)) outside++;
  if (outside > last) return [curve];

  const samples = curve.closed ? startAt(curve.samples, outside) : curve.samples;
  const parts: number[][] = [];
  for (let sample = 0; sample < last; sample++) {
    const [a, b] = [sample, sample + 1].map((one) => samples.subarray(one * WORDS, (one + 1) * WORDS));
    const [from, to] = sharesWithin(a, b, bounds, hair);
    if (from > to) continue;
    const sampleAt = (share: number) => {
      const angle = a[DEPARTURE] + share * wrapAngle(b[ARRIVAL] - a[DEPARTURE]);
      const point = [X, Y].map((axis) => clamp(mix(a[axis], b[axis], share), bounds[axis], bounds[axis + 2]));
      return [...point, angle, angle];
    };
    if (sample === 0 || isOutside(samples, sample)) parts.push(sampleAt(from));
    if (!isOutside(samples, sample + 1)) parts[parts.length - 1].push(...b);
    else if (to > from) parts[parts.length - 1].push(...sampleAt(to));
  }
  return parts
    .map((part) => ({ samples: Float64Array.from(part), closed: false }))
    .filter((part) => measureLoop(part.samples)[1] > 4 * hair);
}

/** From where to where along a chord it lies within bounds, as shares of it (Liang and Barsky). */
function sharesWithin(a: Float64Array, b: Float64Array, bounds: Bounds, hair: number): [number, number] {
  let [from, to] = [0, 1];
  for (const [index, side] of bounds.entries()) {
    const [start, end] = [a, b].map((point) => (point[index % 2] - side) * (index < 2 ? -1 : 1));
    if (start > hair && end > hair) return [1, 0];
    if (start > hair) from = Math.max(from, Math.min(1, start / (start - end)));
    if (end > hair) to = Math.min(to, Math.max(0, start / (start - end)));
  }
  return [from, to];
}
