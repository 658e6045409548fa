import { clamp } from '@isofield/field/internal/geometry';
import { wrapAngle } from '@isofield/field/internal/outlines';
import { ARRIVAL, DEPARTURE, distanceBetween, WORDS, X, Y } from '../trace/curve.ts';
import type { Edge } from './edge.ts';
import { ALIGNED, edgeBetween, furthest, type Style } from './style.ts';

/** The longest chords that keep within a tolerance. */
export class Lines implements Style {
  readonly bends = false;

  constructor(readonly tolerance: number) {}

  open(samples: Float64Array): Float64Array {
    return samples;
  }

  reach(samples: Float64Array, from: number, limit: number): number {
    const to = furthest(from, limit, (end) => this.#fits(samples, from, end));
    // A straight side ends where it does, and is not tilted to take in a bit of the bend after it.
    const angle = samples[from * WORDS + DEPARTURE];
    let straight = from;
    while (straight < to && Math.abs(wrapAngle(samples[(straight + 1) * WORDS + ARRIVAL] - angle)) < ALIGNED)
      straight++;
    const isSide =
      straight > from && distanceBetween(samples, from, straight) > distanceBetween(samples, from, to) / 2;
    return isSide && this.#fits(samples, from, straight) ? straight : to;
  }

  edges(samples: Float64Array, from: number, to: number): Edge[] {
    return [edgeBetween(samples, from, to, 0)];
  }

  #fits(samples: Float64Array, from: number, to: number): boolean {
    const startX = samples[from * WORDS + X];
    const startY = samples[from * WORDS + Y];
    const chordX = samples[to * WORDS + X] - startX;
    const chordY = samples[to * WORDS + Y] - startY;
    const perSquare = 1 / (chordX * chordX + chordY * chordY || 1);
    for (let at = (from + 1) * WORDS; at < to * WORDS; at += WORDS) {
      const x = samples[at + X] - startX;
      const y = samples[at + Y] - startY;
      const share = clamp((x * chordX + y * chordY) * perSquare, 0, 1);
      if ((x - share * chordX) ** 2 + (y - share * chordY) ** 2 > this.tolerance ** 2) return false;
    }
    return true;
  }
}
