import type { Expression } from '../tree/computed.ts';
import type { Point, Scalar } from '../tree/options.ts';
import type { FunctionDefinition } from './definition.ts';
import { ExpressionNode } from './expression.ts';

/** A function of numbers that also works on points, one axis at a time. `Operands` names what it takes. */
export interface NumericFunction<Operands extends unknown[]> {
  /** Of numbers, a number. */
  (...operands: Extract<{ [At in keyof Operands]: Scalar }, unknown[]>): Expression<'number'>;
  /** With a point among its operands, a point. A number then stands for both axes. */
  (...operands: Extract<{ [At in keyof Operands]: Scalar | Point }, unknown[]>): Expression<'point'>;
}

/** Makes the function that users call from its declaration. The operands' kinds are checked when it is called. */
export function builder<Signature>(definition: FunctionDefinition): Signature {
  const build = (...operands: unknown[]) => new ExpressionNode(definition, operands);
  return Object.assign(build, { definition }) as Signature;
}
