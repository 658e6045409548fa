import { Interpreter } from '../graph/interpreter.ts';
import type { Kernel } from '../graph/kernel.ts';
import { clamp, FAR } from '../scalar.ts';
import { IN_DOUBLES } from './precision.ts';
import { intervalProgram } from './program.ts';

/** For each program, by how many of its parameters are wide. */
const interpreters = /* @__PURE__ */ new WeakMap<readonly Kernel[], Interpreter[]>();

/**
 * Bounds a program in f64. `ends` has a low and a high for each of its first parameters, and `others` has the rest.
 * The interpreter that it gives holds the ends of the result, until the next call.
 */
export function boundProgram(
  program: readonly Kernel[],
  ends: readonly number[],
  others: readonly number[],
): Interpreter {
  const known = interpreters.get(program) ?? [];
  const wide = ends.length / 2;
  if (!known[wide]) {
    known[wide] = new Interpreter({ kernels: intervalProgram(program, wide, IN_DOUBLES) });
    interpreters.set(program, known);
  }
  known[wide].call([...ends.map((end) => clamp(end, -FAR, FAR)), ...others]);
  return known[wide];
}
