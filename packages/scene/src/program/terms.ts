import type { Color, Params } from '@isofield/field';
import { checkNodeCount, countOf, type Node, valueOfNothing } from '@isofield/field/internal';
import type { Frames } from './frames.ts';

/** Marks a term whose shapes differ in colour. */
export const MIXED = Symbol('mixed');

/** One use of a node: shared subtrees are written out, and transforms have become frames. */
export interface Term {
  readonly node: Node;
  readonly frame: number;
  /** Empty for a shape, for instances and for a list of nothing. */
  readonly operands: readonly Term[];
  readonly swapped?: boolean;
  /** The value everywhere, for a list of nothing. */
  readonly constant?: number;
  readonly leaves: number;
  /** The most folds that wait at once, each for a deeper operand, while it is evaluated. */
  readonly stack: number;
  readonly color: Color | undefined | typeof MIXED;
}

/** An operand that needs a stack this deep is moved ahead of shallower ones. */
const SWAP_FROM = 2;

/** Turns trees into terms, for one set of instance counts. */
export class TermBuilder {
  /** How many shapes each `instances` stood for. */
  readonly counts = new Map<Node, number>();
  #size = 0;

  constructor(
    private readonly frames: Frames,
    private readonly params: Params | undefined,
  ) {}

  build(node: Node, frame: number): Term {
    const { definition } = node;
    const count = countOf(node, this.params);
    this.#size += count;
    checkNodeCount('scene', this.#size);
    switch (definition.type) {
      case 'shape': {
        if (node.type === 'instances') this.counts.set(node, count);
        const color = node.colors.length > 0 ? MIXED : (node.options.color as Color | undefined);
        return { node, frame, operands: [], leaves: count, stack: 0, color };
      }
      case 'transform':
        return this.build(node.operands[0], this.frames.add(node, frame));
      case 'modifier':
        return group(node, frame, [this.build(node.operands[0], frame)]);
      case 'blend': {
        const operands = node.list.map((item) => this.build(item, frame)).filter(({ leaves }) => leaves > 0);
        if (operands.length > 0) return fold(node, frame, operands);
        return {
          node,
          frame,
          operands,
          constant: valueOfNothing(definition),
          leaves: 1,
          stack: 0,
          color: undefined,
        };
      }
    }
  }
}

/**
 * Evaluating the deeper of two operands first (Sethi and Ullman, 1970) keeps the stack logarithmic in the
 * number of leaves, however deep the nesting. The order of folding stays as it was.
 */
function fold(node: Node, frame: number, operands: Term[]): Term {
  let folded: Term[] = [];
  let stack = 0;
  for (const operand of operands) {
    if (folded.length > 0 && operand.stack >= SWAP_FROM && operand.stack > stack) {
      folded = [group(node, frame, [operand, group(node, frame, folded)], true)];
      stack = folded[0].stack;
    } else {
      stack = Math.max(stack, stackFor(operand, folded.length === 0));
      folded.push(operand);
    }
  }
  return group(node, frame, folded);
}

/** A fold waits on the stack while a later operand is evaluated, unless that is a leaf. */
function stackFor(operand: Term, isFirst: boolean): number {
  return operand.stack + (isFirst || operand.operands.length === 0 ? 0 : 1);
}

function group(node: Node, frame: number, operands: Term[], swapped = false): Term {
  const { definition } = node;
  const [first] = operands;
  const isRun = first.operands.length === 0 && first.leaves > 1;
  if (definition.type === 'blend' && operands.length === 1 && !isRun) return first;
  let leaves = 0;
  let stack = 0;
  let { color } = operands[swapped ? 1 : 0];
  const isCut = definition.type === 'blend' && definition.family === 'subtract';
  for (const operand of operands) {
    stack = Math.max(stack, stackFor(operand, operand === first));
    leaves += operand.leaves;
    if (!isCut && String(operand.color) !== String(color)) color = MIXED;
  }
  return { node, frame, operands, swapped, leaves, stack, color };
}
