// What the operators in a kernel say about how to run it.
import { expressionsIn } from '@isofield/compiler/internal/passes';
import type { Expression, Kernel } from '@isofield/field/internal/graph';
import { last } from './templates.ts';

/** Each of these is compiled as a series, at each use. More of them than this would take over a second to compile. */
const SERIES = new Set([
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'exp',
  'log',
  'log2',
  'pow',
  'cbrt',
]);
const MOST_SERIES = 256;

/** The operators of the last kernel, with each call written out. */
function operatorsOf(program: readonly Kernel[]): string[] {
  const found = new Map<string, string[]>();
  for (const { name, body } of program) {
    const used = expressionsIn(body).flatMap((part) => {
      if (part.kind === 'call') return found.get(part.kernel) ?? [];
      // A small fixed power is only a product.
      const isProduct =
        part.kind === 'operation' && part.operator === 'pow' && isSmallPower(part.operands[1]);
      return part.kind === 'operation' && !isProduct ? part.operator : [];
    });
    found.set(name, used);
  }
  return found.get(last(program).name) as string[];
}

const isSmallPower = (power: Expression) =>
  power.kind === 'literal' && [0.5, 1, 2, 3, 4].includes(power.value);

export function isQuickToCompile(program: readonly Kernel[]): boolean {
  return operatorsOf(program).filter((operator) => SERIES.has(operator)).length <= MOST_SERIES;
}

/** Whether a kernel's values may leave the range of an f32. */
export function mayOverflow(program: readonly Kernel[]): boolean {
  return operatorsOf(program).some((operator) => operator === 'exp' || operator === 'pow');
}
