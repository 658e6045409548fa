// Comparisons, which may be true, false or either, and the bits of hashes.
import type { Operator } from '../../graph/operators.ts';
import { LARGEST_UINT } from '../known-range.ts';
import { isSingle, type Span, type SpanTape } from '../spans.ts';
import type { Value } from '../tape.ts';
import type { Rule } from './arithmetic.ts';

/** The lesser or the greater of two values of any type. */
export function extreme(tape: SpanTape, which: 'min' | 'max', a: Value, b: Value): Value {
  const { op } = tape;
  if (a.atom.type === 'bool') return op(which === 'min' ? 'and' : 'or', a, b);
  return a.atom.type === 'float'
    ? op(which, a, b)
    : op('choose', op(which === 'min' ? 'less' : 'greater', a, b), a, b);
}

/** An exact operator that rises with each operand. */
export function endByEnd(tape: SpanTape, operator: Operator, ...operands: Span[]): Span {
  const at = (end: 'low' | 'high') => tape.op(operator, ...operands.map((operand) => operand[end]));
  return tape.span(at('low'), at('high'), operands.length > 1 ? tape.arePoints(operands) : undefined);
}

export const not: Rule = (tape, { low, high }) => tape.span(tape.op('not', high), tape.op('not', low));

export const below = (tape: SpanTape, operator: 'less' | 'lessOrEqual', a: Span, b: Span): Span =>
  tape.span(tape.op(operator, a.high, b.low), tape.op(operator, a.low, b.high));

export const equal: Rule = (tape, a, b) => {
  if (a.id === b.id) return tape.single(tape.true);
  if (a.low.atom.type !== 'bool')
    return endByEnd(tape, 'and', below(tape, 'lessOrEqual', a, b), below(tape, 'lessOrEqual', b, a));
  return endByEnd(tape, 'or', endByEnd(tape, 'and', a, b), endByEnd(tape, 'and', not(tape, a), not(tape, b)));
};

/** Bits that are known only where the operands are points. */
export function scrambled(tape: SpanTape, operator: Operator, operands: readonly Span[]): Span {
  const { op } = tape;
  const isPoint = tape.arePoints(operands);
  const exact = op(operator, ...operands.map(({ low }) => low));
  let most = tape.constant(LARGEST_UINT, 'uint');
  if (operator === 'bitAnd') most = extreme(tape, 'min', operands[0].high, operands[1].high);
  else if (operator === 'shiftRight') most = operands[0].high;
  const low = op('choose', isPoint, exact, tape.constant(0, 'uint'));
  return tape.span(low, op('choose', isPoint, exact, most), isPoint);
}

export const shiftRight: Rule = (tape, bits, count) =>
  isSingle(count) ? endByEnd(tape, 'shiftRight', bits, count) : scrambled(tape, 'shiftRight', [bits, count]);

export const toUint: Rule = (tape, span) =>
  scrambled(tape, 'toUint', [span.low.atom.type === 'float' ? endByEnd(tape, 'trunc', span) : span]);
