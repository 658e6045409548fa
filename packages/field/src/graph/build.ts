import type {
  Call,
  Expression,
  Kernel,
  Literal,
  Member,
  Operation,
  ScalarType,
  Type,
  Variable,
  Vector,
} from './kernel.ts';
import { givesBool, givesUint, type Operator } from './operators.ts';

export function literal(value: number, type: ScalarType = 'float'): Literal {
  // JSON has no negative zero.
  return { kind: 'literal', type, value: value + 0 };
}

export function variable(name: string, type: Type = 'float'): Variable {
  return { kind: 'variable', type, name };
}

export function member(name: string, index: number): Member {
  return { kind: 'member', type: 'float', name, index };
}

export function vector(operands: Expression[]): Vector {
  return { kind: 'vector', type: operands.length, operands };
}

export function operation(operator: Operator, ...operands: Expression[]): Operation {
  let type: ScalarType = 'float';
  if (operator === 'choose') type = operands[1].type as ScalarType;
  else if (givesBool(operator)) type = 'bool';
  else if (givesUint(operator)) type = 'uint';
  return { kind: 'operation', type, operator, operands };
}

export function callKernel({ name, result }: Kernel, operands: Expression[]): Call {
  return { kind: 'call', type: result, kernel: name, operands };
}

/** The members of a variable. A scalar is its own. */
export function membersOf(value: Expression): Expression[] {
  if (value.kind !== 'variable' || typeof value.type !== 'number') return [value];
  return Array.from({ length: value.type }, (_, index) => member(value.name, index));
}
