// A strand is the piece of a curve that lies in one cell. Cells are traced in no useful order, so strands are linked
// end to end as their neighbours turn up, and read out as whole curves at the end.
import { hypot } from '@isofield/field/internal/geometry';
import { ARRIVAL, type Curve, DEPARTURE, distanceBetween, measureLoop, WORDS, X, Y } from './curve.ts';
import type { Spot } from './patch.ts';

const [NONE, TAKEN] = [-1, -2];

/** Samples in the order in which cells find them, each linked to the next along its curve. */
export class Strands {
  samples = new Float64Array(WORDS * 1024);
  count = 0;
  #next = new Int32Array(1024);

  /** Begins a strand, and gives its first sample's number. */
  begin({ x, y, dx, dy }: Spot): number {
    return this.#put(x, y, Math.atan2(dy, dx));
  }

  /** Adds to the last strand. */
  add(spot: Spot): void {
    const sample = this.begin(spot);
    this.#next[sample - 1] = sample;
  }

  /** Adds an arc from the last sample to `end`, in equal steps. */
  addArc(end: Spot, bulge: number, steps: number): void {
    const at = (this.count - 1) * WORDS;
    let x = this.samples[at + X];
    let y = this.samples[at + Y];
    const sweep = 4 * Math.atan(bulge);
    const turn = sweep / steps;
    const start = Math.atan2(end.y - y, end.x - x) - sweep / 2;
    const length = (hypot(end.x - x, end.y - y) * Math.sin(turn / 2)) / Math.sin(sweep / 2);
    for (let step = 1; step < steps; step++) {
      x += length * Math.cos(start + (step - 0.5) * turn);
      y += length * Math.sin(start + (step - 0.5) * turn);
      const sample = this.#put(x, y, start + step * turn);
      this.#next[sample - 1] = sample;
    }
    this.add(end);
  }

  addCorner(corner: Spot, { dx, dy }: Spot): void {
    this.add(corner);
    this.samples[(this.count - 1) * WORDS + DEPARTURE] = Math.atan2(dy, dx);
  }

  /** Joins the end of one strand to the start of another. */
  link(end: number, start: number): void {
    this.#next[end] = start;
  }

  /** All curves, but for loops that are no wider than `hair`. */
  curves(hair: number): Curve[] {
    const next = this.#next;
    const isReached = new Uint8Array(this.count);
    for (let sample = 0; sample < this.count; sample++) if (next[sample] >= 0) isReached[next[sample]] = 1;
    const curves: Curve[] = [];
    const chain: number[] = [];
    for (const closed of [false, true]) {
      for (let first = 0; first < this.count; first++) {
        if (next[first] === TAKEN || (!closed && isReached[first])) continue;
        const samples = this.#take(first, closed, hair / 4, chain);
        const [area, length] = measureLoop(samples);
        if (closed ? Math.abs(area) > hair * length : length > hair) curves.push({ samples, closed });
      }
    }
    return curves;
  }

  /** Copies out a curve. Two cells each find the point on the side between them, and such twins become one. */
  #take(first: number, closed: boolean, gap: number, chain: number[]): Float64Array {
    const { samples } = this;
    const merge = (kept: number, other: number, angle: number) => {
      if (samples[other * WORDS + ARRIVAL] === samples[other * WORDS + DEPARTURE]) return kept;
      if (samples[kept * WORDS + ARRIVAL] === samples[kept * WORDS + DEPARTURE]) return other;
      samples[kept * WORDS + angle] = samples[other * WORDS + angle];
      return kept;
    };
    let count = 0;
    for (let sample = first; sample >= 0 && this.#next[sample] !== TAKEN; ) {
      if (count === 0 || distanceBetween(samples, chain[count - 1], sample) > gap) chain[count++] = sample;
      else chain[count - 1] = merge(chain[count - 1], sample, DEPARTURE);
      const following = this.#next[sample];
      this.#next[sample] = TAKEN;
      sample = following;
    }
    if (closed) {
      while (count > 1 && distanceBetween(samples, chain[count - 1], chain[0]) <= gap)
        chain[0] = merge(chain[0], chain[--count], ARRIVAL);
      chain[count++] = chain[0];
    }
    const taken = new Float64Array(count * WORDS);
    for (let index = 0; index < count; index++) {
      for (let word = 0; word < WORDS; word++)
        taken[index * WORDS + word] = samples[chain[index] * WORDS + word];
    }
    return taken;
  }

  #put(x: number, y: number, angle: number): number {
    if (this.count === this.#next.length) this.#grow();
    const at = this.count * WORDS;
    this.samples[at + X] = x;
    this.samples[at + Y] = y;
    this.samples[at + ARRIVAL] = this.samples[at + DEPARTURE] = angle;
    this.#next[this.count] = NONE;
    return this.count++;
  }

  #grow(): void {
    const [samples, next] = [this.samples, this.#next];
    this.samples = new Float64Array(2 * samples.length);
    this.samples.set(samples);
    this.#next = new Int32Array(2 * next.length);
    this.#next.set(next);
  }
}
