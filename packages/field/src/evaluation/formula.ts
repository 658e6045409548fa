import type { Bounds } from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import type { Scope } from '../bounds/scope.ts';
import { Interpreter } from '../graph/interpreter.ts';
import type { PlaceCode } from '../graph/place.ts';
import { readArguments } from '../graph/read.ts';
import { boundProgram } from '../intervals/bound.ts';
import type { Params } from '../params/param.ts';
import { rangeInBox } from '../queries/range.ts';
import { nativeOf } from '../spatial/built-ins.ts';
import type { FormulaDefinition, FormulaWarpDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { current } from './cell.ts';
import { createEvaluator, type Evaluator, updateOperand } from './evaluator.ts';

const interpreters = /* @__PURE__ */ new WeakMap<PlaceCode, Interpreter>();

/** What formulas and their warps share: they run their code on the point, the cell and the values of some fields. */
abstract class CodeEvaluator implements Evaluator {
  readonly count = 1;
  /** One for each of the node's operands. The code reads the last of them. */
  readonly operands: readonly Evaluator[];
  #params: Params | undefined;
  /** For each copy that has been asked for, all that the code takes. Only a repeat's cell has more than one. */
  #calls: number[][] = [];
  #interpreter: Interpreter | undefined;

  constructor(readonly node: Body) {
    this.operands = node.list.map(createEvaluator);
  }

  abstract valueAt(x: number, y: number, instance: number): number;
  abstract shapeAt(x: number, y: number): Body | undefined;

  update(params: Params | undefined): void {
    this.#params = params;
    this.#calls = [];
    for (const operand of this.operands) updateOperand(operand, params);
  }

  /** The present values of the node's arguments, for one copy. */
  argumentsOf(copy: number): number[] {
    return readArguments(this.node.args, this.#params, copy);
  }

  /** Bounds the code in a box, given the range of each field that it reads. The interpreter then holds the ends. */
  bound({ cell }: Scope, box: Bounds, copy: number, fields: readonly Interval[]): Interpreter {
    const { code, readsCell } = this.node.definition as FormulaDefinition | FormulaWarpDefinition;
    const ends = [box[0], box[2], box[1], box[3]];
    if (readsCell) ends.push(cell[0], cell[2], cell[1], cell[3]);
    for (const [low, high] of fields) ends.push(low, high);
    return boundProgram(code.program, ends, this.#callOf(copy).slice(code.inputs));
  }

  /** The ranges of the operands from `first` on. */
  rangesOfFields(scope: Scope, box: Bounds, first = 0): Interval[] {
    return this.operands.slice(first).map((operand) => rangeInBox(scope, operand, 0, box));
  }

  #callOf(copy: number): number[] {
    const { code } = this.node.definition as FormulaDefinition | FormulaWarpDefinition;
    this.#calls[copy] ??= [...Array(code.inputs).fill(0), ...this.argumentsOf(copy)];
    return this.#calls[copy];
  }

  /** Runs the code, which reads the operands from `first` on. The interpreter then holds its result. */
  protected run(x: number, y: number, copy: number, first: number): Interpreter {
    const { code, readsCell } = this.node.definition as FormulaDefinition | FormulaWarpDefinition;
    const { operands } = this;
    const call = this.#callOf(copy);
    let at = 0;
    call[at++] = x;
    call[at++] = y;
    if (readsCell) for (const number of current.cell) call[at++] = number;
    for (let index = first; index < operands.length; index++) call[at++] = operands[index].valueAt(x, y, 0);
    if (!this.#interpreter) {
      this.#interpreter = interpreters.get(code) ?? new Interpreter({ kernels: code.program, nativeOf });
      interpreters.set(code, this.#interpreter);
    }
    this.#interpreter.call(call);
    return this.#interpreter;
  }
}

/** Evaluates a field that is compiled from values. */
export class FormulaEvaluator extends CodeEvaluator {
  valueAt(x: number, y: number, copy: number): number {
    return this.run(x, y, copy, 0).member(0);
  }

  rangeIn(scope: Scope, box: Bounds, copy: number): Interval {
    const ends = this.bound(scope, box, copy, this.rangesOfFields(scope, box));
    return [ends.member(0), ends.member(1)];
  }

  shapeAt(x: number, y: number): Body | undefined {
    return (this.node.definition as FormulaDefinition).hasBase
      ? this.operands[0].shapeAt(x, y, 0)
      : this.node;
  }
}

/** Evaluates a field at a point that is compiled from values. */
export class FormulaWarpEvaluator extends CodeEvaluator {
  /** A box around where the points of a box end up. */
  moveBox(scope: Scope, box: Bounds): Bounds {
    const ends = this.bound(scope, box, 0, this.rangesOfFields(scope, box, 1));
    return [ends.member(0), ends.member(2), ends.member(1), ends.member(3)];
  }

  rangeIn(scope: Scope, box: Bounds): Interval {
    return rangeInBox(scope, this.operands[0], 0, this.moveBox(scope, box));
  }

  valueAt(x: number, y: number): number {
    const moved = this.run(x, y, 0, 1);
    return this.operands[0].valueAt(moved.member(0), moved.member(1), 0);
  }

  shapeAt(x: number, y: number): Body | undefined {
    const moved = this.run(x, y, 0, 1);
    return this.operands[0].shapeAt(moved.member(0), moved.member(1), 0);
  }
}
