// The expression graph: the one form in which a formula is held. The compiler's parser writes it from TypeScript,
// `defineShape` reads it from a scene file, and `animate` builds it. The interpreter and every emitter run it.
// A kernel is a function in this form, with statements. It is plain JSON data.
import type { Operator } from './operators.ts';

/** The type of a single value. A `uint` is 32 bits that wrap around. */
export type ScalarType = 'float' | 'uint' | 'bool';

/** A scalar type, or the number of floats in a vector. Vectors are built, stored and taken apart, never computed with. */
export type Type = ScalarType | number;

/** A fixed value. A `bool` is 0 or 1. */
export interface Literal {
  kind: 'literal';
  type: ScalarType;
  value: number;
  /** What the source called it, if it was a named constant. */
  name?: string;
}

/** A parameter, a local or a loop's counter. Within a kernel, no two have the same name. */
export interface Variable {
  kind: 'variable';
  type: Type;
  name: string;
}

/** One float of a vector variable. */
export interface Member {
  kind: 'member';
  type: 'float';
  name: string;
  index: number;
}

/** An operator applied to scalars, with JavaScript's meaning. */
export interface Operation<Operand = Expression> {
  kind: 'operation';
  type: ScalarType;
  operator: Operator;
  operands: Operand[];
}

/** The result of another kernel, given one scalar for each of its parameters. */
export interface Call<Operand = Expression, Callee = string> {
  kind: 'call';
  type: Type;
  kernel: Callee;
  operands: Operand[];
}

/** A vector made of floats. */
export interface Vector {
  kind: 'vector';
  type: number;
  operands: Expression[];
}

/** A value. Evaluating one has no effects. */
export type Expression = Literal | Variable | Member | Operation | Call | Vector;

/** A loop whose counter is a whole number that runs from `from` up or down to `until`, which it never takes. */
export interface Loop {
  kind: 'loop';
  counter: string;
  from: number;
  until: number;
  step: number;
  body: Statement[];
}

/** One step of a kernel, with the comment that stood above it. A variable declared with no value starts at zero. */
export type Statement = { comment?: string } & (
  | { kind: 'declare'; variable: Variable; mutable: boolean; value?: Expression }
  | { kind: 'assign'; target: Variable | Member; value: Expression }
  | { kind: 'if'; condition: Expression; consequent: Statement[]; alternate: Statement[] }
  | Loop
  | { kind: 'break' }
  | { kind: 'continue' }
  | { kind: 'return'; value: Expression }
);

/** One input of a kernel. */
export interface Parameter {
  name: string;
  type: ScalarType;
  /** The argument that it shares with its neighbours, in a language that has vectors. */
  vector?: string;
}

/** A pure function of scalars. */
export interface Kernel {
  name: string;
  /** Its doc comment, as plain text. */
  doc: string;
  /** False for a function that is here only because a kernel calls it. */
  exported: boolean;
  parameters: Parameter[];
  result: Type;
  body: Statement[];
  /** Whether a derivative takes its result for a constant. */
  isHeld?: boolean;
  /** Promises a finite result, which changes by at most this much per unit of the first two parameters. */
  lipschitz?: number;
}
