import type { Params } from '../params/param.ts';
import type { Argument } from './argument.ts';
import { readInput } from './inputs.ts';
import { Interpreter } from './interpreter.ts';

const interpreters = /* @__PURE__ */ new WeakMap<object, Interpreter>();

/** An argument's present value, for one instance or copy. */
export function readArgument(argument: Argument, params: Params | undefined, copy = 0): number {
  if (typeof argument === 'number') return argument;
  if (argument.kind !== 'call' && argument.kind !== 'operation') return readInput(argument, params, copy);
  let interpreter = interpreters.get(argument);
  if (!interpreter) {
    interpreter = new Interpreter({ args: [argument] });
    interpreters.set(argument, interpreter);
  }
  return interpreter.read(params, copy);
}

/** The present values of several arguments. */
export function readArguments(args: readonly Argument[], params: Params | undefined, copy = 0): number[] {
  return args.map((argument) => readArgument(argument, params, copy));
}
