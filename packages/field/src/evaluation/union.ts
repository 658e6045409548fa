import { blendMargin } from '../blends/margin.ts';
import type { Params } from '../params/param.ts';
import { FAR } from '../scalar.ts';
import { BlendEvaluator } from './blend.ts';
import { Candidates } from './candidates.ts';
import { OperandIndex } from './operand-index.ts';

/** A list this short is quicker to run through than to search. */
const SHORT_LIST = 32;

/** The error that leaving out far operands may make, as a share of the blend's size. */
const TOLERANCE = 1e-13;

/** Evaluates a union. In a long list it visits only the operands that can change the value. */
export class UnionEvaluator extends BlendEvaluator {
  #params: Params | undefined;
  #operands = 0;
  #search: { fixed: OperandIndex; changing: OperandIndex; found: Candidates } | undefined;

  override update(params: Params | undefined): void {
    super.update(params);
    this.#params = params;
    this.#search?.changing.forget();
    if (!this.#search) this.#operands = 0;
  }

  override valueAt(x: number, y: number): number {
    if (this.#operands === 0) for (const item of this.items) this.#operands += item.count;
    if (this.#operands <= SHORT_LIST) return super.valueAt(x, y);

    // Apart, so that one moving shape does not outdate the index of all the others.
    this.#search ??= {
      fixed: new OperandIndex(this.items, false),
      changing: new OperandIndex(this.items, true),
      found: new Candidates(),
    };
    const { fixed, changing, found } = this.#search;
    const { support, fade = 0 } = this.definition;
    const operands = fixed.count + changing.count;
    found.clear(blendMargin(this.first, support, fade, operands, TOLERANCE * this.first));
    fixed.search(x, y, this.#params, found);
    changing.search(x, y, this.#params, found);

    let folded = FAR;
    this.winner = undefined;
    for (let index = 0, count = found.sort(); index < count; index++) {
      folded = this.fold(
        folded,
        found.valueFor(index),
        this.items[found.itemFor(index)],
        found.instanceFor(index),
      );
    }
    return folded;
  }
}
