import type { Kind, Module } from './catalogue.ts';

/** Makes calls, or writes them down. */
export interface Caller {
  exported(module: Module, name: string): unknown;
  ownShape(kind: Kind): unknown;
  /** The function that makes a component's uses. */
  component(kind: Kind): unknown;
  call(callee: unknown, ...args: unknown[]): unknown;
  /** A result that is used more than once, or is deep within others. Written down, it gets a name. */
  keep(name: string, result: unknown): unknown;
  /** What another node came to. */
  outputOf(id: string): unknown;
}

/** An operand that has no wire is the empty field, so a graph that is half built still draws. */
export const nothing = (caller: Caller) => caller.call(caller.exported('@isofield/field', 'union'), []);
