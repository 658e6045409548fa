import type { Bounds } from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import type { Scope } from '../bounds/scope.ts';
import type { Params } from '../params/param.ts';
import type { Body } from '../tree/node.ts';

/** One node, made ready for many queries: its numbers are read once, and again only when parameters change. */
export interface Evaluator {
  readonly node: Body;
  /** How many operands it stands for in a list. Each method's `instance` says which. */
  readonly count: number;
  /** Reads the parameters, for its operands too. */
  update(params: Params | undefined): void;
  valueAt(x: number, y: number, instance: number): number;
  /** The shape that gives a point most of its colour. */
  shapeAt(x: number, y: number, instance: number): Body | undefined;
  /** The least and the greatest value in a box, by interval arithmetic. Formulas and users' shapes have this. */
  rangeIn?(scope: Scope, box: Bounds, instance: number): Interval;
  /** Becomes the evaluator of `node`, which is the same fold with some operands added. Update it afterwards. */
  extend?(node: Body, added: readonly Body[]): void;
}

/** An evaluator with the default parameters. A shared subtree gets one for each use. */
export function createEvaluator(node: Body): Evaluator {
  return new node.definition.evaluator(node as never) as Evaluator;
}

/** Brings an operand up to date, unless nothing in it can change. */
export function updateOperand(operand: Evaluator, params: Params | undefined): void {
  if (operand.node.paramSet.size > 0) operand.update(params);
}
