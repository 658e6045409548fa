// What is known of a number before anything runs. Most checks for overflow, poles and signs are settled by it, and so
// cost nothing at run time.
import type { Operator } from '../graph/operators.ts';

/** A number is within this range. If that is not finite, the number may be NaN too. */
export interface KnownRange {
  min: number;
  max: number;
}

export const LARGEST_UINT = 0xffff_ffff;

export const magnitudeOf = ({ min, max }: KnownRange): number => Math.max(-min, max);
export const isFiniteRange = (range: KnownRange): boolean => magnitudeOf(range) < Infinity;

const around = (...values: number[]): KnownRange => ({ min: Math.min(...values), max: Math.max(...values) });

function ofFinite(operator: Operator, [a, b]: readonly KnownRange[]): KnownRange | undefined {
  switch (operator) {
    case 'negate':
      return around(-a.max, -a.min);
    case 'add':
      return around(a.min + b.min, a.max + b.max);
    case 'subtract':
      return around(a.min - b.max, a.max - b.min);
    case 'multiply': {
      const range = around(a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max);
      return a === b ? { min: 0, max: range.max } : range;
    }
    case 'divide':
      // A divisor that is nearer to zero may be flushed to it.
      if (b.min < 1e-37 && b.max > -1e-37) return undefined;
      return around(a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max);
    case 'abs':
      return { min: Math.max(a.min, -a.max, 0), max: magnitudeOf(a) };
    case 'min':
    case 'max':
      return around(Math[operator](a.min, b.min), Math[operator](a.max, b.max));
    case 'sqrt':
    case 'floor':
    case 'ceil':
    case 'round':
    case 'trunc':
    case 'sign':
      return around(Math[operator](a.min), Math[operator](a.max));
    case 'toFloat':
      return around(a.min, a.max);
    default:
      return undefined;
  }
}

/** The range of a float that an operator gives. Past `largest` it overflows. */
export function rangeAfter(operator: Operator, operands: readonly KnownRange[], largest: number): KnownRange {
  const [, whenTrue, whenFalse] = operands;
  if (operator === 'choose') return around(whenTrue.min, whenTrue.max, whenFalse.min, whenFalse.max);
  const range = operands.every(isFiniteRange) ? ofFinite(operator, operands) : undefined;
  return range && magnitudeOf(range) <= largest ? range : { min: -Infinity, max: Infinity };
}

/** The operand that an operator is sure to give, or the truth of a comparison, if their ranges settle it. */
export function settle<Value extends KnownRange>(
  operator: Operator,
  [a, b, c]: readonly Value[],
): Value | boolean | undefined {
  if (operator === 'choose') return b === c || a.min === 1 ? b : a.max === 0 ? c : undefined;
  if (!isFiniteRange(a) || (b && !isFiniteRange(b))) return undefined;
  if (operator === 'abs') return a.min > 0 ? a : undefined;
  if (!b) return undefined;
  const isAtMost = (low: Value, high: Value) => low === high || low.max <= high.min;
  const isBelow = (low: Value, high: Value) =>
    low.max < high.min || (isAtMost(high, low) ? false : undefined);
  const opposite = (truth: boolean | undefined) => (truth === undefined ? truth : !truth);
  const areEqual = a === b || (a.max < b.min || b.max < a.min ? false : undefined);
  switch (operator) {
    case 'min':
    case 'and':
      return isAtMost(a, b) ? a : isAtMost(b, a) ? b : undefined;
    case 'max':
    case 'or':
      return isAtMost(b, a) ? a : isAtMost(a, b) ? b : undefined;
    case 'less':
      return isBelow(a, b);
    case 'greater':
      return isBelow(b, a);
    case 'lessOrEqual':
      return opposite(isBelow(b, a));
    case 'greaterOrEqual':
      return opposite(isBelow(a, b));
    case 'equal':
      return areEqual;
    case 'notEqual':
      return opposite(areEqual);
    default:
      return undefined;
  }
}
