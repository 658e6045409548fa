import { EFFECTS, Flag, FRAME, PAINT, type Program, type RGBA } from '@isofield/scene/internal';
import type { LayerPaint } from './resolved.ts';

export function premultiply([red, green, blue, alpha]: readonly number[]): RGBA {
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

/** Reads the paint of a program's passes, in order. */
export class PaintResolver {
  #latest = { position: -1, shared: [] as number[] };

  constructor(private readonly program: Program) {}

  /** Takes the members of the pass's group. */
  resolve(flags: number, input: number, secondInput: number): LayerPaint {
    const { at } = PAINT;
    const own = this.program.values.numbers.slice(input, input + PAINT.words);
    const slope = own[at.steepness] * this.program.frames.table[FRAME.at.steepest];
    return {
      fill: flags & Flag.distance ? 'distance' : flags & Flag.flat ? 'flat' : 'shapes',
      color: premultiply(own.slice(at.color)),
      opacity: own[at.opacity],
      slope,
      empty: own[at.outside] + slope * Math.max(own[at.pixels + 1], 0),
      uniform: -own[at.inside] + slope * Math.min(own[at.pixels], 0),
      effects: flags & Flag.effects ? { own, shared: this.#shared(secondInput) } : undefined,
      distance: flags & Flag.distance ? this.#shared(secondInput) : undefined,
    };
  }

  #shared(position: number): number[] {
    const { numbers } = this.program.values;
    if (this.#latest.position !== position)
      this.#latest = {
        position,
        shared: numbers.slice(position, position + numbers[position + EFFECTS.at.end]),
      };
    return this.#latest.shared;
  }
}
