// The first step of flattening a tree. Each use of a node becomes a term, which has no transforms left in it, and knows
// how deep a stack it takes to evaluate.
import type { Color } from '@isofield/field';
import { type Body, keepsColor } from '@isofield/field/internal/tree';
import { sameColor } from '../color.ts';
import type { Role } from './format.ts';
import type { Tint } from './tints.ts';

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
  /** For a formula's leaf, the taps that are its inputs after x and y. */
  readonly reads?: readonly Term[];
  /** For a leaf that gives a copy's cell, which copy. */
  readonly copy?: number;
  /** For a leaf that gives its node's colour and no value. */
  readonly tint?: Tint;
  /** For a feed: what reads its taps, and whether its colour is that of its first operand or of its last. */
  readonly feeds?: { readonly reader: 'leaf' | 'warp' | 'paint'; readonly color: 'first' | 'last' };
}

/** A term before it has its operands. */
export type Head = Required<Pick<Term, 'node' | 'frame' | 'role'>>;

/** An operand that needs a stack this deep is moved ahead of shallower ones. */
const SWAP_FROM = 2;

/**
 * Evaluating the deeper of two operands first (Sethi and Ullman, 1970) keeps the stack logarithmic in the
 * number of leaves, however deep the nesting. The order of folding stays as it was.
 */
export function fold(head: Head, operands: Term[]): Term {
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
export function stackFor(operand: Term, isFirst: boolean): number {
  return operand.stack + (isFirst || operand.operands.length === 0 ? 0 : 1);
}

export function operator({ node, frame, role }: Head, operands: Term[], swapped = false): Term {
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
