// A kernel for the slope of a user's shape, written so that its interval is tight.
import { differentiate, isSame, statementsIn } from '@isofield/compiler/internal/passes';
import {
  callKernel,
  type Expression,
  type Kernel,
  membersOf,
  operation as op,
  variable,
  variableNames,
} from '@isofield/field/internal/graph';
import { last } from './templates.ts';

/**
 * The derivative of a length has `a / hypot(a, b)` in it, whose interval is unbounded wherever the length may be 0. As
 * the sine of an angle it is the same number, and within ±1. `own` has the names of the user's variables.
 */
function withSines(kernel: Kernel, own: ReadonlySet<string>): Kernel {
  const sidesOf = new Map<string, Expression[]>();
  for (const step of statementsIn(kernel.body)) {
    if (step.kind !== 'declare' || step.value?.kind !== 'operation' || step.value.operator !== 'hypot')
      continue;
    // The derivative's own names for lengths are divided by at once, before a side can change.
    if (!own.has(step.variable.name)) sidesOf.set(step.variable.name, step.value.operands);
  }
  return JSON.parse(JSON.stringify(kernel), (_, part) => {
    const [side, length] = part?.operator === 'divide' ? part.operands : [];
    const sides = sidesOf.get(length?.name);
    const at = sides?.findIndex((other) => isSame(other, side)) ?? -1;
    return sides && at >= 0 ? op('sin', op('atan2', side, sides[1 - at])) : part;
  });
}

/** Some kernels whose last takes what that of `program` does, and gives the length of its gradient. */
export function slopeProgram(program: readonly Kernel[]): Kernel[] {
  const own = new Set(program.flatMap(variableNames));
  const duals = differentiate(program, last(program).name).kernels.map((kernel) => withSines(kernel, own));
  const given = last(duals).parameters.map(({ name }) => variable(name));
  const dual = variable('own dual', 3);
  const body: Kernel['body'] = [
    { kind: 'declare', variable: dual, mutable: false, value: callKernel(last(duals), given) },
    { kind: 'return', value: op('hypot', ...membersOf(dual).slice(1)) },
  ];
  return [...duals, { ...last(duals), name: 'own slope', result: 'float', body }];
}
