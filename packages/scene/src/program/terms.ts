// The first step of flattening a tree. Each use of a node becomes a term, which has no transforms left in it, and knows
// how deep a stack it takes to evaluate.
import { type Color, type Field, type Params, translate } from '@isofield/field';
import { type Body, keepsColor, NEIGHBORS, valueOfNothing } from '@isofield/field/internal/tree';
import { sameColor } from '../color.ts';
import type { Role } from './format.ts';
import type { Frames } from './frames.ts';

/** Marks a term whose shapes differ in colour. */
export const MIXED = Symbol('mixed');

/** One use of a node: shared subtrees are written out, and transforms have become frames. */
export interface Term {
  readonly node: Body;
  readonly frame: number;
  /** What it does with its operands, if it has any. */
  readonly role?: keyof typeof Role;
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

/** A term before it has its operands. */
type Head = Required<Pick<Term, 'node' | 'frame' | 'role'>>;

/** An operand that needs a stack this deep is moved ahead of shallower ones. */
const SWAP_FROM = 2;

/** Turns trees into terms, for one set of instance counts. */
export class TermBuilder {
  /** How many operands each node that stands for many stood for. */
  readonly counts = new Map<Body, number>();

  constructor(
    private readonly frames: Frames,
    private readonly params: Params | undefined,
  ) {}

  build(node: Body, frame: number, instance = 0): Term {
    const { definition } = node;
    switch (definition.type) {
      case 'shape':
      case 'outline':
      case 'grid': {
        const leaves = this.#count(node);
        const color = node.colors.length > 0 ? MIXED : (node.options.color as Color | undefined);
        return {
          node,
          frame: this.frames.steepen(frame, node.lipschitz),
          operands: [],
          leaves,
          stack: 0,
          color,
        };
      }
      case 'formula':
      case 'formulaWarp':
        throw new Error('A formula has no place in the flat program');
      case 'transform':
        return this.build(node.list[0], this.frames.addTransform(node, instance, frame));
      case 'warp':
        return this.build(node.list[0], this.frames.addWarp(node, instance, frame));
      case 'modifier':
        return operator({ node, frame, role: 'modifier' }, [this.build(node.list[0], frame)]);
      case 'normalize':
        return this.#buildNormalize(node, frame);
      case 'blend': {
        const operands = node.list
          .flatMap((item) => this.#buildItem(item, frame))
          .filter(({ leaves }) => leaves > 0);
        if (operands.length > 0) return fold({ node, frame, role: definition.family }, operands);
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

  /** A tile evaluates each leaf at one point, so each neighbour of that point gets a moved copy of the field. */
  #buildNormalize(node: Body, frame: number): Term {
    const [field] = node.list;
    const step = node.args[0] as number;
    const own = this.build(field, frame);
    const [left, right, above, below] = NEIGHBORS.map(([dx, dy]) =>
      this.build(translate(field as Field, [-dx * step, -dy * step]) as Body, frame),
    );
    const join = (role: Head['role'], ...operands: Term[]) => fold({ node, frame, role }, operands);
    const slope = join('steepest', join('difference', left, right), join('difference', above, below));
    return join('normalize', own, slope);
  }

  /** Instances of a shape stay one term. Copies of a field are written out. */
  #buildItem(item: Body, frame: number): Term | Term[] {
    if (item.type === 'field' || item.definition.type === 'shape') return this.build(item, frame);
    return Array.from({ length: this.#count(item) }, (_, copy) => this.build(item, frame, copy));
  }

  #count(node: Body): number {
    const count = node.count(this.params);
    if (node.type === 'instances') this.counts.set(node, count);
    return count;
  }
}

/**
 * Evaluating the deeper of two operands first (Sethi and Ullman, 1970) keeps the stack logarithmic in the
 * number of leaves, however deep the nesting. The order of folding stays as it was.
 */
function fold(head: Head, operands: Term[]): Term {
  let folded: Term[] = [];
  let stack = 0;
  for (const operand of operands) {
    if (folded.length > 0 && operand.stack >= SWAP_FROM && operand.stack > stack) {
      folded = [operator(head, [operand, operator(head, folded)], true)];
      stack = folded[0].stack;
    } else {
      stack = Math.max(stack, stackFor(operand, folded.length === 0));
      folded.push(operand);
    }
  }
  return operator(head, folded);
}

/** A fold waits on the stack while a later operand is evaluated, unless that is a leaf. */
function stackFor(operand: Term, isFirst: boolean): number {
  return operand.stack + (isFirst || operand.operands.length === 0 ? 0 : 1);
}

function operator({ node, frame, role }: Head, operands: Term[], swapped = false): Term {
  const { definition } = node;
  const [first] = operands;
  const isRun = first.operands.length === 0 && first.leaves > 1;
  if (role !== 'modifier' && operands.length === 1 && !isRun) return first;
  let leaves = 0;
  let stack = 0;
  let { color } = operands[swapped ? 1 : 0];
  const mixesColors = definition.type === 'blend' && !keepsColor(definition);
  for (const operand of operands) {
    stack = Math.max(stack, stackFor(operand, operand === first));
    leaves += operand.leaves;
    if (mixesColors && !sameColor(operand.color, color)) color = MIXED;
  }
  return { node, frame, role, operands, swapped, leaves, stack, color };
}
