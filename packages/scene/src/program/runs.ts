// A run is one record that stands for some leaves in a row: a single shape, or all instances of one. It says where each
// of their numbers is to be read, so a million instances need only one.
import type { Color } from '@isofield/field';
import type { Argument } from '@isofield/field/internal/graph';
import type { Body, Primitive } from '@isofield/field/internal/tree';
import { colorArguments } from '../color.ts';
import { anchoredPlacement } from './anchors.ts';
import { CONSTANT, NONE, RUN } from './format.ts';
import type { Frames } from './frames.ts';
import { type InterpreterDefinition, isInterpreter } from './interpreter.ts';
import { TapNumbers } from './tap-numbers.ts';
import { MIXED, type Term } from './terms.ts';
import type { Values } from './values.ts';

/** What a run is written from. */
interface Run {
  readonly first: number;
  readonly kernel: number;
  readonly parent: number;
  readonly frame: number;
  readonly placement: Body['placement'];
  readonly color: readonly Argument[];
  readonly args: readonly Argument[];
  readonly copy?: number;
}

const NO_COLOR = [0, 0, 0, 0];

/** Writes leaves and warps out as runs. */
export class RunWriter {
  readonly records: number[] = [];
  readonly inputs: number[] = [];
  leafCount = 0;
  maxArguments = 1;
  readonly taps = new TapNumbers();
  readonly #interpreter: InterpreterDefinition | undefined;
  readonly #colors = new Map<Color | undefined, readonly Argument[]>([[undefined, [0, 0, 0, 1]]]);

  constructor(
    private readonly values: Values,
    private readonly frames: Frames,
    private readonly kernels: Primitive[],
  ) {
    this.#interpreter = kernels.find(isInterpreter);
  }

  writeLeaves(term: Term, parent: number): void {
    const { node, constant, frame, color, leaves, tint, copy } = term;
    const { definition } = tint ?? node;
    const tape = constant === undefined ? this.#tapeOf(definition) : undefined;
    const args = this.#argumentsOf(term);
    this.#write({
      first: this.leafCount,
      kernel: constant === undefined ? this.kernelOf((tape && this.#interpreter) || definition) : CONSTANT,
      parent,
      frame,
      placement: tint ? [] : anchoredPlacement(node),
      color: tint ? NO_COLOR : color === MIXED ? node.colors : this.colorArguments(definition.name, color),
      args: tape ? [this.values.tape(tape), ...args] : args,
      copy,
    });
    this.leafCount += leaves;
  }

  #tapeOf(definition: Primitive): Float32Array | undefined {
    if (!this.#interpreter || definition.type !== 'formula' || this.kernels.includes(definition))
      return undefined;
    return this.#interpreter.tapeOf(definition.code);
  }

  #argumentsOf({ node, constant, tint, reads }: Term): readonly Argument[] {
    if (constant !== undefined) return [constant];
    const { definition, args } = tint ?? node;
    if (definition.type === 'outline' || definition.type === 'grid') return [this.values.table(node)];
    return reads ? [...this.taps.of(reads), ...args] : args;
  }

  /** Comes after the last leaf, since warps are numbered on from there. */
  writeWarps(): void {
    const { frames, records, leafCount } = this;
    for (const [index, { node, instance, frame, reads }] of frames.warps.entries()) {
      const kernel = this.kernelOf(node.definition);
      const place = { first: leafCount + index, parent: NONE, frame, placement: [] };
      const args = [...this.taps.of(reads), ...node.args];
      this.#write({ ...place, kernel, color: NO_COLOR, args, copy: instance });
    }
    for (let at = 0; at < records.length; at += RUN.words) {
      const warp = frames.warpOf(records[at + RUN.at.frame]);
      records[at + RUN.at.warp] = warp < 0 ? 0 : leafCount + warp;
    }
  }

  /** A kernel's number, which it is given when it is first met. */
  kernelOf(definition: Primitive): number {
    return this.kernels.indexOf(definition) + 1 || this.kernels.push(definition);
  }

  /** A shape's straight red, green, blue and alpha. Without a colour it is black. */
  colorArguments(owner: string, color: Color | undefined): readonly Argument[] {
    const rgba = this.#colors.get(color) ?? colorArguments(`${owner}: color`, color as Color);
    if (!Array.isArray(color)) this.#colors.set(color, rgba);
    return rgba;
  }

  #write({ first, kernel, parent, frame, placement, color, args, copy }: Run): void {
    const { records, values, inputs } = this;
    const start = records.length;
    records.length += RUN.words;
    records[start + RUN.at.first] = first;
    records[start + RUN.at.kernel] = kernel;
    records[start + RUN.at.parent] = parent;
    records[start + RUN.at.frame] = frame;
    records[start + RUN.at.inputs] = inputs.length;
    records[start + RUN.at.argumentCount] = args.length;

    const [x = 0, y = 0, rotation = 0] = placement;
    inputs.push(
      values.reference(x),
      values.reference(y),
      values.reference(x, 'low'),
      values.reference(y, 'low'),
    );
    inputs.push(values.reference(rotation, 'cos'), values.reference(rotation, 'sin'));
    for (const channel of color) inputs.push(values.reference(channel));
    for (const argument of args) inputs.push(values.reference(argument, 'whole', copy));
    this.maxArguments = Math.max(this.maxArguments, args.length);
  }
}
