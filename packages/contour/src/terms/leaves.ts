import type { Params } from '@isofield/field';
import { hypot } from '@isofield/field/internal/geometry';
import { readArguments } from '@isofield/field/internal/graph';
import { type Body, type Evaluator, findPieces } from '@isofield/field/internal/tree';
import type { Estimate, Term } from './term.ts';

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
