// Builds arguments out of others. What varies with nothing is worked out at once, and is a plain number.
import type { Params } from '../params/param.ts';
import type { ParamSet } from '../params/param-set.ts';
import { type Argument, type Formula, isPerCopy, placeOfAll, type Range, withParamsOf } from './argument.ts';
import { clampToRange } from './inputs.ts';
import { callFormula } from './interpreter.ts';
import { type Operator, operators } from './operators.ts';

const areFixed = (args: readonly Argument[]): args is number[] =>
  args.every((one) => typeof one === 'number');

const over = (operands: readonly Argument[]) => ({
  type: 'float' as const,
  operands: [...operands],
  paramSet: withParamsOf(operands),
  perCopy: operands.some(isPerCopy),
  place: placeOfAll(operands),
});

/** A built-in kernel of some arguments. It must be one that shaders have too. */
export function derive(operands: readonly Argument[], kernel: Formula): Argument {
  return areFixed(operands) ? callFormula(kernel, operands) : { kind: 'call', kernel, ...over(operands) };
}

/** An operator on numbers, with no guard against a NaN. */
export function operate(operator: Operator, ...operands: Argument[]): Argument {
  const apply: Formula = operators[operator];
  return areFixed(operands) ? apply(...operands) : { kind: 'operation', operator, ...over(operands) };
}

/** The nearest number that a range accepts. */
export function holdWithin({ min, max, integer }: Range, value: Argument): Argument {
  const range = { min, max, integer };
  if (typeof value === 'number') return clampToRange(range, value);
  let held = integer ? operate('round', value) : value;
  if (min !== undefined) held = operate('max', held, min);
  if (max !== undefined) held = operate('min', held, max);
  return held === value ? value : { ...(held as typeof value), range };
}

/** One of the numbers that `take` finds by looking at a field. */
export function measure<Subject extends { readonly paramSet: ParamSet }>(
  subject: Subject,
  take: (subject: Subject, params: Params | undefined, index: number) => number,
  index = 0,
): Argument {
  const { paramSet } = subject;
  return paramSet.size > 0
    ? { kind: 'measure', subject, measure: take, index, paramSet }
    : take(subject, undefined, index);
}
