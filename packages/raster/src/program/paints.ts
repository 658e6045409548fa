import { paintLevels } from '@isofield/field/internal/tree';
import type { RGBA } from '@isofield/scene/internal/drawings';
import { STEP_KINDS, type ViewValue } from '@isofield/scene/internal/paint';
import { Flag, FRAME, PAINT, type Program, STEP_NAMES, stepWords } from '@isofield/scene/internal/program';
import { PAINT_PLANES } from '../machine/memory.ts';
import type { LayerPaint, ResolvedStep, View } from './resolved.ts';

export function premultiply([red, green, blue, alpha]: readonly number[]): RGBA {
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

/** Reads the paint of a program's passes, in order. */
export class PaintResolver {
  /** For each kind of step, what its batch takes before its own numbers and after them. */
  readonly #kinds;
  #pop = { position: 0, steps: undefined as ResolvedStep[] | undefined };

  constructor(
    private readonly program: Program,
    { step: [across, down], distanceScale }: View,
  ) {
    const ofView: Record<ViewValue, number[]> = {
      pixel: [across, 0, 0, down],
      pixelSize: [Math.max(across, down)],
      distanceScale: [distanceScale],
    };
    this.#kinds = STEP_NAMES.map((kind) => {
      const { reads = [], view = [], writes } = STEP_KINDS[kind];
      const [before, after] = [reads.map((read) => PAINT_PLANES[read]), view.flatMap((name) => ofView[name])];
      return { kind, out: PAINT_PLANES[writes], before, after, words: stepWords(kind) };
    });
  }

  /** Takes the members of the pass's operator. */
  resolve(flags: number, input: number, secondInput: number): LayerPaint {
    const { at } = PAINT;
    const own = this.program.values.numbers.slice(input, input + PAINT.words);
    const slope = own[at.steepness] * this.program.frames.table[FRAME.at.steepest];
    if (this.#pop.position !== secondInput)
      this.#pop = { position: secondInput, steps: secondInput === 0 ? undefined : this.#steps(secondInput) };
    const bounds: [number, number, number] = [0, 0, 0];
    paintLevels(own[at.outside], own[at.inside], own[at.pixels], own[at.pixels + 1], slope, bounds);
    const [empty, uniform, reach] = bounds;
    const steps = this.#steps(input + PAINT.words);
    return {
      fill: flags & Flag.distance ? 'distance' : flags & Flag.flat ? 'flat' : 'shapes',
      color: premultiply(own.slice(at.color)),
      opacity: own[at.opacity],
      slope,
      empty,
      uniform,
      reach,
      levels: [own[at.lengths], own[at.lengths + 1], own[at.pixels], own[at.pixels + 1]],
      softness: own[at.softness],
      steps,
      isClip: steps.some(({ out }) => out === PAINT_PLANES.unclipped),
      pop: this.#pop.steps,
    };
  }

  #steps(start: number): ResolvedStep[] {
    const { numbers } = this.program.values;
    const steps: ResolvedStep[] = [];
    for (let at = start; numbers[at] !== 0; ) {
      const { kind, out, before, after, words } = this.#kinds[numbers[at] - 1];
      steps.push({ kind, out, operands: before.concat(numbers.slice(at + 1, at + words), after) });
      at += words;
    }
    return steps;
  }
}
