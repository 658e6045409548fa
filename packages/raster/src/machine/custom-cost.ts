// What the operators in a user's kernel say about how to run it.
import { expressionsIn } from '@isofield/compiler/internal/passes';
import type { Expression } from '@isofield/field/internal/graph';
import type { CustomKernel } from '../program/resolved.ts';
import { last } from './custom-kernels.ts';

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
const MOST_SERIES = 64;

/** The operators of a shape's kernel, with each call written out. */
function operatorsOf({ program }: CustomKernel): string[] {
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

/** Whether a kernel is quick enough to compile, and whether its values may leave the range of an f32. */
export function costOf(custom: CustomKernel): { isShort: boolean; mayOverflow: boolean } {
  const operators = operatorsOf(custom);
  return {
    isShort: operators.filter((operator) => SERIES.has(operator)).length <= MOST_SERIES,
    mayOverflow: operators.includes('exp') || operators.includes('pow'),
  };
}
