import { readArgument } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { createEvaluator, type Evaluator, updateOperand } from './evaluator.ts';

/** Evaluates a field and changes its value. */
export class ModifierEvaluator implements Evaluator {
  readonly count = 1;
  readonly operand: Evaluator;
  argument: number;

  constructor(readonly node: Body) {
    this.operand = createEvaluator(node.list[0]);
    this.argument = readArgument(node.args[0] ?? 0, undefined);
  }

  update(params: Params | undefined): void {
    this.argument = readArgument(this.node.args[0] ?? 0, params);
    updateOperand(this.operand, params);
  }

  valueAt(x: number, y: number): number {
    return (this.node.definition as ModifierDefinition).kernel(this.operand.valueAt(x, y, 0), this.argument);
  }

  shapeAt(x: number, y: number): Body | undefined {
    return this.operand.shapeAt(x, y, 0);
  }
}
