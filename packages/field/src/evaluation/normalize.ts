import { opNormalize, slopeBetween } from '../normalize/slope.ts';
import type { Params } from '../params/param.ts';
import type { Body } from '../tree/node.ts';
import { createEvaluator, type Evaluator, updateOperand } from './evaluator.ts';

/** Evaluates a field, and divides its value by its slope. */
export class NormalizeEvaluator implements Evaluator {
  readonly count = 1;
  readonly operand: Evaluator;

  constructor(readonly node: Body) {
    this.operand = createEvaluator(node.list[0]);
  }

  update(params: Params | undefined): void {
    updateOperand(this.operand, params);
  }

  valueAt(x: number, y: number): number {
    return opNormalize(this.operand.valueAt(x, y, 0), this.slopeAt(x, y));
  }

  slopeAt(x: number, y: number): number {
    const { operand } = this;
    const step = this.node.args[0] as number;
    return slopeBetween(
      operand.valueAt(x - step, y, 0),
      operand.valueAt(x + step, y, 0),
      operand.valueAt(x, y - step, 0),
      operand.valueAt(x, y + step, 0),
      step,
    );
  }

  shapeAt(x: number, y: number): Body | undefined {
    return this.operand.shapeAt(x, y, 0);
  }
}
