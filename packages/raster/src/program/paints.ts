import { FAR } from '@isofield/field/internal/geometry';
import { paintLevels } from '@isofield/field/internal/tree';
import type { RGBA } from '@isofield/scene/internal/drawings';
import { STEP_KINDS } from '@isofield/scene/internal/paint';
import {
  Flag,
  FRAME,
  OPERATOR,
  PAINT,
  type Program,
  STEP_NAMES,
  stepWords,
} from '@isofield/scene/internal/program';
import { PAINT_PLANES } from '../machine/memory.ts';
import type { GroupPaint, LayerPaint, ResolvedStep, SlotFilling } from './resolved.ts';

export function premultiply([red, green, blue, alpha]: readonly number[]): RGBA {
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

/** For each kind of step, the planes that its batch takes, and its length. */
const KINDS = /* @__PURE__ */ STEP_NAMES.map((kind) => {
  const { reads = [], view = [], writes } = STEP_KINDS[kind];
  const planes = reads.map((read) => PAINT_PLANES[read]);
  return { kind, out: PAINT_PLANES[writes], planes, view, words: stepWords(kind) };
});

/** Reads the paint of a program's groups and passes, in order. */
export class PaintResolver {
  /** By their positions, so that all passes of a layer or a group have the same array. */
  readonly #pops = new Map<number, ResolvedStep[]>();
  /** By their operators. */
  readonly #groups = new Map<number, GroupPaint>();
  readonly #groupsByPop = new Map<number, GroupPaint>();

  constructor(
    private readonly program: Program,
    private readonly distanceScale: number,
  ) {}

  addGroup(operator: number): void {
    const record = this.program.operators.subarray(operator * OPERATOR.words);
    const chain = [...(this.#groups.get(record[OPERATOR.at.group])?.chain ?? [])];
    const isIsolated = ((record[OPERATOR.at.isolated] >> chain.length) & 1) === 1;
    const pop = record[OPERATOR.at.secondInput];
    const group = { operator, chain, isIsolated, pop: this.#pop(pop) };
    chain.push(group);
    this.#groups.set(operator, group);
    this.#groupsByPop.set(pop, group);
  }

  /** `found` bounds the slope of a field that declares none. */
  resolvePass(operator: number, found = Infinity): LayerPaint {
    const { at } = PAINT;
    const { operators, values, frames } = this.program;
    const record = operator * OPERATOR.words;
    const flags = operators[record + OPERATOR.at.flags];
    const input = operators[record + OPERATOR.at.input];
    const pop = operators[record + OPERATOR.at.secondInput];
    const frame = operators[record + OPERATOR.at.frame] * FRAME.words;
    const own = values.numbers.slice(input, input + PAINT.words);
    const scale = frames.table[frame + FRAME.at.scale];
    const slope = own[at.steepness] * frames.table[frame + FRAME.at.steepest];
    const knownSlope = own[at.steepness] < FAR ? slope : Infinity;
    const bounds: [number, number, number] = [0, 0, 0];
    paintLevels(
      scale * own[at.outside],
      scale * own[at.inside],
      own[at.pixelReach],
      own[at.pixelReach + 1],
      knownSlope < Infinity ? slope : Math.min(found, slope),
      bounds,
    );
    const [empty, uniform, reach] = bounds;
    const steps = this.#steps(input + PAINT.words, frame);
    return {
      fill: flags & Flag.distance ? 'distance' : flags & Flag.flat ? 'flat' : 'shapes',
      color: premultiply(own.slice(at.color)),
      opacity: own[at.opacity],
      slope: knownSlope,
      edgeSlope: knownSlope < Infinity ? slope : found,
      readsTaps: (flags & Flag.readsTaps) !== 0,
      empty,
      uniform,
      reach,
      levels: [own[at.lengths], own[at.lengths + 1], own[at.pixels], own[at.pixels + 1]],
      softness: own[at.softness],
      ridgeDepth: flags & Flag.ridged ? own[at.inside] : -1,
      steps,
      slots: own[at.varying] === 0 ? undefined : this.#slots(input + own[at.varying], frame),
      isClip: steps.some(({ out }) => out === PAINT_PLANES.unclipped),
      scale: scale * frames.table[frame + FRAME.at.hasArea],
      group: this.#groups.get(operators[record + OPERATOR.at.group]),
      clipped: this.#groupsByPop.get(pop),
      pop: pop === 0 ? undefined : this.#pop(pop),
    };
  }

  #pop(position: number): ResolvedStep[] {
    const steps = this.#pops.get(position) ?? this.#steps(position, 0);
    this.#pops.set(position, steps);
    return steps;
  }

  #slots(start: number, frame: number): SlotFilling {
    const { values, paintCodes } = this.program;
    const { numbers } = values;
    const quads = [];
    for (let at = start; numbers[at] !== 0; ) {
      const code = numbers[at++];
      const { inputs, args } = paintCodes[code - 1];
      const own = numbers.slice(at, at + inputs - 2 + args);
      quads.push({ code, taps: own.slice(0, inputs - 2), args: own.slice(inputs - 2) });
      at += own.length;
    }
    return { place: this.#place([0, 0], frame), quads };
  }

  /** What `placePaint` takes. It is worked out in f64, where deep zoom loses nothing. */
  #place(origin: readonly number[], frame: number): number[] {
    const { table } = this.program.frames;
    const center = (axis: number) =>
      table[frame + FRAME.at.center + axis] - origin[axis] + table[frame + FRAME.at.centerLow + axis];
    return [center(0), center(1), ...this.#pixel(frame)];
  }

  #pixel(frame: number): number[] {
    return [...this.program.frames.table.subarray(frame + FRAME.at.step, frame + FRAME.at.step + 4)];
  }

  /** `frame` is where the record of the steps' frame starts. */
  #steps(start: number, frame: number): ResolvedStep[] {
    const { numbers } = this.program.values;
    const steps: ResolvedStep[] = [];
    for (let at = start; numbers[at] !== 0; ) {
      const { kind, out, planes, view, words } = KINDS[numbers[at] - 1];
      let operands = planes.concat(numbers.slice(at + 1, at + words));
      if (kind === 'place') operands = this.#place(operands, frame);
      for (const name of view)
        operands.push(...(name === 'pixel' ? this.#pixel(frame) : [this.distanceScale]));
      steps.push({ kind, out, operands });
      at += words;
    }
    return steps;
  }
}
