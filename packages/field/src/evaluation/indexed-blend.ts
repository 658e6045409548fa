import { blendMargin } from '../blends/margin.ts';
import type { Params } from '../params/param.ts';
import { FAR } from '../scalar.ts';
import type { Body } from '../tree/node.ts';
import { BlendEvaluator } from './blend.ts';
import { Candidates } from './candidates.ts';
import { OperandIndex } from './operand-index.ts';

/** A list this short is quicker to run through than to search. */
const SHORT_LIST = 32;

/** The error that leaving out far operands may make, as a share of the blend's size. */
const TOLERANCE = 1e-13;

/** Evaluates a union, or a field with cutters taken out. In a long list it visits only the operands that matter. */
export class IndexedBlendEvaluator extends BlendEvaluator {
  /** The field that is cut always matters, so only the items from this one on are searched. */
  readonly firstSearched = this.definition.family === 'subtract' ? 1 : 0;
  #params: Params | undefined;
  #operands = 0;
  /** Two indexes, so that one moving shape does not outdate that of all the others. */
  #search: { fixed: OperandIndex; changing: OperandIndex; found: Candidates } | undefined;

  override update(params: Params | undefined): void {
    super.update(params);
    this.#params = params;
    this.#search?.changing.forget();
    if (!this.#search) this.#operands = 0;
  }

  override extend(node: Body, added: readonly Body[]): void {
    const { length } = this.items;
    super.extend(node, added);
    this.#enlist(length);
  }

  get isLong(): boolean {
    if (this.#operands === 0) for (const item of this.items) this.#operands += item.count;
    return this.#operands > SHORT_LIST;
  }

  override valueAt(x: number, y: number): number {
    if (!this.isLong) return super.valueAt(x, y);
    this.winner = undefined;
    let folded =
      this.firstSearched > 0 ? this.fold(FAR, this.items[0].valueAt(x, y, 0), this.items[0], 0) : FAR;
    // Cutting is a union of the cutters with the outside of the field, turned inside out.
    const found = this.gather(x, y, this.firstSearched > 0 ? -folded : Infinity, 0);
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

  /** The searched operands that matter at a point beside a value of `least`, and those that miss by less than `margin`. */
  gather(x: number, y: number, least: number, margin: number): Candidates {
    const { fixed, changing, found } = this.#search ?? this.#startSearch();
    const { support, fade = 0 } = this.definition;
    const operands = this.firstSearched + fixed.count + changing.count;
    found.clear(margin + blendMargin(this.first, support, fade, operands, TOLERANCE * this.first), least);
    fixed.search(x, y, this.#params, found);
    changing.search(x, y, this.#params, found);
    return found;
  }

  #startSearch() {
    const search = {
      fixed: new OperandIndex(this.items),
      changing: new OperandIndex(this.items),
      found: new Candidates(),
    };
    this.#search = search;
    this.#enlist(this.firstSearched);
    return search;
  }

  #enlist(from: number): void {
    for (let item = from; item < this.items.length; item++)
      this.#search?.[this.items[item].node.paramSet.size > 0 ? 'changing' : 'fixed'].add(item);
  }
}
