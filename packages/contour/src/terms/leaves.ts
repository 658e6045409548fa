import type { Params } from '@isofield/field';
import { hypot } from '@isofield/field/internal/geometry';
import { readArguments } from '@isofield/field/internal/graph';
import { type Body, type Evaluator, findPieces } from '@isofield/field/internal/tree';
import { Constant, type Estimate, type Term } from './term.ts';

/** A shape with a Lipschitz constant. Its own details show in its values from afar. */
export class Leaf implements Term {
  constructor(
    protected readonly evaluator: Evaluator,
    protected readonly instance: number,
    private readonly lipschitz: number,
    private readonly grain = Infinity,
  ) {}

  smoothOver(): number {
    const { definition } = this.evaluator.node;
    return definition.type === 'shape' && definition.smooth ? Infinity : 0;
  }

  valueAt(x: number, y: number): number {
    return this.evaluator.valueAt(x, y, this.instance);
  }

  narrow(x: number, y: number, radius: number, _reach: number, out: Estimate): Term {
    out.value = this.evaluator.valueAt(x, y, this.instance);
    out.widen(this.lipschitz * radius);
    out.grain = this.grain;
    out.creases = 0;
    return this;
  }

  sides(): undefined {
    return undefined;
  }
}

/** An outline, whose details are as small as its shortest piece nearby. */
export class OutlineLeaf extends Leaf {
  readonly #table: Float64Array;
  readonly #placement: readonly number[];

  constructor(evaluator: Evaluator, node: Body, params: Params | undefined) {
    super(evaluator, 0, 1);
    this.#table = node.table?.(params) as Float64Array;
    this.#placement = readArguments(node.placement, params);
  }

  override narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    super.narrow(x, y, radius, reach, out);
    if (out.isBeyond(reach)) return this;
    const table = this.#table;
    const [centerX, centerY, rotation] = this.#placement;
    const [dx, dy, cos, sin] = [x - centerX, y - centerY, Math.cos(rotation), Math.sin(rotation)];
    let near = 0;
    let shortest = Infinity;
    const measure = (at: number) => {
      near++;
      shortest = Math.min(shortest, hypot(table[at + 2] - table[at], table[at + 3] - table[at + 1]));
    };
    findPieces(table, [dx * cos + dy * sin, dy * cos - dx * sin, radius], measure, () => {});
    if (near > 1) out.grain = shortest;
    return this;
  }
}

/** A shape with no Lipschitz constant is sampled at least this many times across. */
const LEAST_SAMPLES = 128;
/** It is taken to stray this many times as far as its samples do. */
const SAFETY = 3;

/** A user's shape that declares no Lipschitz constant. Its slope is measured where it is needed. */
export class UnknownSlopeLeaf extends Leaf {
  readonly #center: readonly number[];
  readonly #extent: number;

  /** `extent` is the radius of its bounding circle. `size` stands in for that where it has none. */
  constructor(evaluator: Evaluator, instance: number, center: number[], extent: number, size: number) {
    super(evaluator, instance, Infinity, Math.min(2 * extent, size) / LEAST_SAMPLES);
    this.#center = center;
    this.#extent = extent;
  }

  override narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    super.narrow(x, y, radius, reach, out);
    // Its value is never below the distance to its bounding circle.
    const least = hypot(x - this.#center[0], y - this.#center[1]) - this.#extent - radius;
    if (least > reach) {
      out.settle(least);
      return new Constant(least);
    }
    if (radius > out.grain) return this;
    let strayed = 0;
    for (let turn = 0; turn < 5; turn++) {
      const angle = 0.4 * Math.PI * turn;
      const value = this.valueAt(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      strayed = Math.max(strayed, Math.abs(value - out.value));
    }
    out.widen(SAFETY * strayed);
    return this;
  }
}
