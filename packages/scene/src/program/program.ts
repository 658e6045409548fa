import type { Params } from '@isofield/field';
import type { PlaceCode } from '@isofield/field/internal/graph';
import type { Body, Primitive } from '@isofield/field/internal/tree';
import type { RGBA } from '../color.ts';
import type { SceneNode } from '../scene.ts';
import type { PictureSource } from './blurs.ts';
import { OPERATOR, RUN } from './format.ts';
import { Frames } from './frames.ts';
import { LayerWriter } from './layers.ts';
import { pack } from './layout.ts';
import { RunWriter } from './runs.ts';
import { TermBuilder } from './term-builder.ts';
import { Values } from './values.ts';
import { Writer } from './writer.ts';

/** How many regions get a slot, in which each tile keeps their nearest operand. */
const MAX_SLOTS = 8;

/** Within the limit on nodes, only a nest of warps that read fields could need a deeper stack than this. */
export const MAX_STACK = 22;

/** A scene in typed arrays, as `format.ts` describes. Parameters and the view change only `values` and `frames`. */
export class Program {
  /** Kernel number n is `kernels[n - 1]`. */
  readonly kernels: readonly Primitive[];
  /** The code of paint that varies across the picture. Number n is `paintCodes[n - 1]`. */
  readonly paintCodes: readonly PlaceCode[];
  readonly runs: Uint32Array<ArrayBuffer>;
  readonly inputs: Uint32Array<ArrayBuffer>;
  readonly operators: Uint32Array<ArrayBuffer>;
  readonly values: Values;
  readonly frames = new Frames();
  /** The pictures that must be drawn and blurred first. A `blurred` or `backdrop` step names one by its index. */
  readonly blurs: readonly PictureSource[];
  readonly leafCount: number;
  readonly warpCount: number;
  readonly slotCount: number;
  /** Leaves that testing operands one by one can't drop from any tile. Only pruning the whole tree does. */
  readonly pinnedLeaves: number;
  readonly maxArguments: number;
  readonly stack: number;
  /** How many taps are in use at once. */
  readonly tapCount: number;
  readonly #background: number;
  readonly #counts: ReadonlyMap<Body, number>;

  /** `params` sets how many instances there are. `knownKernels` and `knownCodes` keep their numbers, and new ones follow them. */
  constructor(
    readonly scene: SceneNode,
    params?: Params,
    knownKernels: readonly Primitive[] = [],
    knownCodes: readonly PlaceCode[] = [],
  ) {
    const kernels = [...knownKernels];
    this.values = new Values(params);
    const terms = new TermBuilder(this.frames, params);
    const runs = new RunWriter(this.values, this.frames, kernels);
    const writer = new Writer(this.values, runs);
    const paintCodes = [...knownCodes];
    const layers = new LayerWriter(this.values, this.frames, runs, terms, writer, paintCodes);
    layers.write(scene.layers);
    this.blurs = layers.blurs;
    this.stack = layers.stack;
    if (this.stack > MAX_STACK)
      throw new RangeError(`scene: warps that read fields are nested past the limit of ${MAX_STACK} levels`);
    this.tapCount = runs.taps.count;
    runs.writeWarps();
    this.values.finish();

    const regions = writer.regions.sort((a, b) => b.leaves - a.leaves);
    this.slotCount = Math.min(regions.length, MAX_SLOTS);
    for (let slot = 0; slot < this.slotCount; slot++)
      for (const operator of regions[slot].operators) operator.slot = slot;
    this.pinnedLeaves = regions
      .slice(MAX_SLOTS)
      .reduce((sum, { leaves }) => sum + leaves, writer.pinnedLeaves);

    this.kernels = kernels;
    this.paintCodes = paintCodes;
    this.runs = Uint32Array.from(runs.records);
    this.inputs = Uint32Array.from(runs.inputs);
    this.operators = pack(OPERATOR, writer.operators);
    this.#background = this.values.append(scene.backgroundArguments);
    this.leafCount = runs.leafCount;
    this.warpCount = this.frames.warps.length;
    this.maxArguments = runs.maxArguments;
    this.#counts = terms.counts;
  }

  /** As of the last update of `values`. */
  get background(): RGBA {
    const [red, green, blue, alpha] = this.values.numbers.slice(this.#background, this.#background + 4);
    return [red, green, blue, alpha];
  }

  get runCount(): number {
    return this.runs.length / RUN.words;
  }

  get operatorCount(): number {
    return this.operators.length / OPERATOR.words;
  }

  /** Whether these parameters leave the number of instances and of pieces as it is. If not, it takes a new program. */
  fits(params: Params | undefined): boolean {
    for (const [node, count] of this.#counts) if (node.count(params) !== count) return false;
    return this.values.fits(params);
  }
}
