import { ARRIVAL, type Curve, DEPARTURE, distanceBetween, measureLoop, WORDS, X, Y } from './curve.ts';
import type { Spot } from './patch.ts';

const [NONE, TAKEN] = [-1, -2];

/** Samples in the order in which cells find them, each linked to the next along its curve. */
export class Strands {
  samples = new Float64Array(WORDS * 256);
  count = 0;
  #next = new Int32Array(256);

  /** Begins a strand, and gives its first sample's number. */
  begin({ x, y, dx, dy }: Spot): number {
    if (this.count === this.#next.length) this.#grow();
    const at = this.count * WORDS;
    this.samples[at + X] = x;
    this.samples[at + Y] = y;
    this.samples[at + ARRIVAL] = this.samples[at + DEPARTURE] = Math.atan2(dy, dx);
    this.#next[this.count] = NONE;
    return this.count++;
  }

  /** Adds to the last strand. */
  add(spot: Spot): void {
    const sample = this.begin(spot);
    this.#next[sample - 1] = sample;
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

  #grow(): void {
    const [samples, next] = [this.samples, this.#next];
    this.samples = new Float64Array(2 * samples.length);
    this.samples.set(samples);
    this.#next = new Int32Array(2 * next.length);
    this.#next.set(next);
  }
}
