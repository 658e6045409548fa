// The ramps are Cynthia Brewer's (colorbrewer2.org), from those that she rates safe for colour-blind readers.
import type { Grid, RGBAImage } from '@isofield/scene';
import { parseColor, type RGBA } from '@isofield/scene/internal/drawings';
import { ticks } from 'd3-array';
import { interpolateGnBu, interpolatePuOr, interpolateRdBu } from 'd3-scale-chromatic';
import type { Legend } from './legend.ts';

/** The colour of lines and numbers. Each ramp stops short of its darkest end, so that this shows on all of it. */
export const INK: RGBA = [0.09, 0.11, 0.15, 1];

type Ramp = (share: number) => string;

/** Blue inside and red outside, with a step at the edge, and pale enough to write on. */
export const SIGNED: Ramp = (share) =>
  interpolateRdBu(share < 0.5 ? 0.84 - 0.44 * share : 0.66 - 0.38 * share);
/** Purple for too little and orange for too much. */
export const DEVIATION: Ramp = (share) => interpolatePuOr(0.1 + 0.8 * share);
export const AMOUNT: Ramp = (share) => interpolateGnBu(0.9 * share);

const STEPS = 256;
const LEGEND_STEPS = 64;
const tables = /* @__PURE__ */ new Map<Ramp, RGBA[]>();

/** A ramp stretched over a range of values. */
export class ColorScale {
  readonly #colors: RGBA[];

  constructor(
    private readonly ramp: Ramp,
    private readonly min: number,
    private readonly max: number,
  ) {
    this.#colors =
      tables.get(ramp) ??
      Array.from({ length: STEPS + 1 }, (_, step) => parseColor('ramp', ramp(step / STEPS)));
    tables.set(ramp, this.#colors);
  }

  colorOf(value: number): RGBA {
    return this.#colors[this.#stepOf(value)];
  }

  paint({ data, width, height }: Grid): RGBAImage {
    const table = new Uint32Array(Uint8ClampedArray.from(this.#colors.flat(), (part) => 255 * part).buffer);
    const pixels = new Uint32Array(data.length);
    for (let at = 0; at < data.length; at++) pixels[at] = table[this.#stepOf(data[at])];
    return { data: new Uint8ClampedArray(pixels.buffer), width, height };
  }

  legend(title: string, caption: string): Legend {
    const { ramp, min, max } = this;
    const stops = Array.from({ length: LEGEND_STEPS + 1 }, (_, step) => ({
      value: min + ((max - min) * step) / LEGEND_STEPS,
      color: ramp(step / LEGEND_STEPS),
    }));
    return { title, caption, stops, ticks: ticks(min, max, 4) };
  }

  #stepOf(value: number): number {
    const step = ((value - this.min) / (this.max - this.min)) * STEPS + 0.5;
    return step >= STEPS ? STEPS : step > 0 ? step | 0 : 0;
  }
}
