import type { Expression, Operator, Type } from '@isofield/field/internal/graph';
import type { Code } from './syntax.ts';

/** Functions that every shader language has in some form, though no kernel's source can call them. */
export type Native =
  'pow' | 'atan2' | 'fract' | 'toUint' | 'remainderOfPositives' | 'bits' | 'changeAcross' | 'changeDown';

/** What a dialect may be asked to call: an operator that is no symbol, a native function, or a standard one. */
export type BuiltIn = Operator | Native | 'length' | 'dot' | 'clamp' | 'mix' | 'smoothstep';

/** No name from source starts with this. */
export const NATIVE = '@';

/** A call of the shader language's own function, with that language's meaning. Only shaders can run it. */
export function native(name: Native, type: Type, ...operands: Expression[]): Expression {
  return { kind: 'call', type, kernel: NATIVE + name, operands };
}

/** All that one shader language spells in its own way. */
export interface Dialect {
  type(type: Type): string;
  uint(value: number): string;
  builtIn(name: BuiltIn, operands: readonly Code[]): Code;
  vector(members: readonly Code[]): Code;
  /** A vector whose members are all the same. */
  splat(size: number, scalar: Code): Code;
  /** A member of a vector of more than four. */
  element(name: string, index: number): string;
  /** A whole float as a table's index. */
  toIndex(value: Code): Code;
  parameter(name: string, type: Type): string;
  head(name: string, parameters: string, result: Type): string;
  /** What stands before ` = ` in a declaration. A `const` is known when compiling. */
  declare(kind: 'const' | 'let' | 'var' | 'counter', name: string, type: Type): string;
  /** What stands before and after the rows of a constant array. */
  table(name: string, type: Type, length: number): [opening: string, closing: string];
  /** The nearest name that a local or a parameter may have. */
  spellLocal(wanted: string): string;
  isFreeLocal(name: string): boolean;
  /** Whether a name can be declared at the top of a shader without hiding a built-in from the rest of it. */
  isFreeGlobal(name: string): boolean;
}
