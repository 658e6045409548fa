import type { Params } from '../params/param.ts';
import type { Body } from '../tree/node.ts';
import { current, enterCell } from './cell.ts';
import { createEvaluator, type Evaluator, updateOperand } from './evaluator.ts';

/** What transforms and warps share: they move the point, and hand it to one operand. */
export abstract class DomainEvaluator implements Evaluator {
  count = 1;
  readonly operand: Evaluator;
  /** Where {@link move} puts the point. */
  readonly moved: [number, number] = [0.5, 0.5];

  /** If the operand reads its cell, the evaluators of its two numbers. */
  readonly cell: readonly Evaluator[] | undefined;

  constructor(readonly node: Body) {
    this.cell = node.cell?.map(createEvaluator);
    this.operand = createEvaluator(node.list[0]);
  }

  /** Reads the numbers of one instance. */
  protected abstract read(params: Params | undefined, instance: number): void;

  /** Moves a point to where the operand sees it, and gives the factor that brings the value back. */
  abstract move(x: number, y: number, instance: number): number;

  update(params: Params | undefined): void {
    this.readAll(params);
    updateOperand(this.operand, params);
    for (const axis of this.cell ?? []) updateOperand(axis, params);
  }

  valueAt(x: number, y: number, instance: number): number {
    const outer = this.cell && enterCell(this.cell, x, y, instance);
    const value = this.move(x, y, instance) * this.operand.valueAt(this.moved[0], this.moved[1], 0);
    if (outer) current.cell = outer;
    return value;
  }

  shapeAt(x: number, y: number, instance: number): Body | undefined {
    // A use of a component that has an id is picked as one shape.
    if (this.node.options.id !== undefined) return this.node;
    this.move(x, y, instance);
    const outer = this.cell && enterCell(this.cell, x, y, instance);
    const shape = this.operand.shapeAt(this.moved[0], this.moved[1], 0);
    if (outer) current.cell = outer;
    return shape;
  }

  protected readAll(params: Params | undefined): void {
    this.count = this.node.count(params);
    for (let instance = 0; instance < this.count; instance++) this.read(params, instance);
  }
}
