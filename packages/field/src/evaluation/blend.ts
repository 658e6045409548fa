import { colorShare, SHARP_COLOR_RULES } from '../blends/color.ts';
import { valueOfNothing } from '../blends/nothing.ts';
import { readArgument } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { createEvaluator, type Evaluator } from './evaluator.ts';

/** Evaluates every operand of a blend, and folds them from the left. */
export class BlendEvaluator implements Evaluator {
  readonly count = 1;
  readonly definition: BlendDefinition;
  readonly items: Evaluator[] = [];
  /** The blend's options. */
  first = 0;
  second = 0;
  /** The operand that gave the last point most of its colour. */
  protected winner: Evaluator | undefined;
  protected winnerInstance = 0;
  /** A fillet passes from one colour to the other just where a sharp corner would. */
  readonly #colorRule: number;
  readonly #changing: Evaluator[] = [];

  constructor(public node: Body) {
    this.definition = node.definition as BlendDefinition;
    this.#colorRule = SHARP_COLOR_RULES[this.definition.family];
    this.#append(node.list);
    this.#readOptions(undefined);
  }

  extend(node: Body, added: readonly Body[]): void {
    this.node = node;
    this.#append(added);
  }

  update(params: Params | undefined): void {
    this.#readOptions(params);
    for (let index = 0; index < this.#changing.length; index++) this.#changing[index].update(params);
  }

  valueAt(x: number, y: number): number {
    let folded = valueOfNothing(this.definition);
    this.winner = undefined;
    for (let index = 0; index < this.items.length; index++) {
      const item = this.items[index];
      for (let instance = 0; instance < item.count; instance++) {
        folded = this.fold(folded, item.valueAt(x, y, instance), item, instance);
      }
    }
    return folded;
  }

  shapeAt(x: number, y: number): Body | undefined {
    this.valueAt(x, y);
    return this.winner?.shapeAt(x, y, this.winnerInstance);
  }

  /** Takes in the next operand. Clear `winner` before the first. */
  protected fold(folded: number, value: number, item: Evaluator, instance: number): number {
    const isFirst = !this.winner;
    if (isFirst || colorShare(folded, value, this.first, this.#colorRule) > 0.5) {
      this.winner = item;
      this.winnerInstance = instance;
    }
    return isFirst ? value : this.definition.kernel(folded, value, this.first, this.second);
  }

  #append(operands: readonly Body[]): void {
    for (const operand of operands) {
      const item = createEvaluator(operand);
      this.items.push(item);
      if (operand.paramSet.size > 0) this.#changing.push(item);
    }
  }

  #readOptions(params: Params | undefined): void {
    const { args } = this.node;
    this.first = args.length > 0 ? readArgument(args[0], params) : 0;
    this.second = args.length > 1 ? readArgument(args[1], params) : 0;
  }
}
