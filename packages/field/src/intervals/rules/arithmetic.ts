// Moore's interval arithmetic. Each rule takes finite spans, of which at least one is wide.
import { TINY } from '../../scalar.ts';
import { isSingle, limitOf, type Span, type SpanTape } from '../spans.ts';
import type { Value } from '../tape.ts';

export type Rule = (tape: SpanTape, ...operands: Span[]) => Span;

export const negate: Rule = (tape, { low, high, isPoint }) =>
  tape.span(tape.op('negate', high), tape.op('negate', low), isPoint);

export const abs: Rule = (tape, span) => {
  const { op } = tape;
  if (span.low.min >= 0) return span;
  if (isSingle(span)) return tape.single(op('abs', span.low));
  const { low, high } = negate(tape, span);
  const size = tape.assume(op('max', high, span.high), 0, Infinity);
  return tape.span(op('max', op('max', span.low, low), 0), size, span.isPoint);
};

function sum(tape: SpanTape, operator: 'add' | 'subtract', ...operands: Span[]): Span {
  const [a, b] = operands.map((span) => tape.held(span));
  const [first, second] = operator === 'add' ? [b.low, b.high] : [b.high, b.low];
  const [low, high] = [tape.op(operator, a.low, first), tape.op(operator, a.high, second)];
  return tape.outward(tape.span(low, high, tape.arePoints(operands)));
}

/** Knows `a + (b − a) · t` for a mix, in which `a` can't be both high and low. */
export const add: Rule = (tape, a, b) => {
  const [difference, t] = b.origin?.operator === 'multiply' ? b.origin.operands : [];
  const [to, from] = difference?.origin?.operator === 'subtract' ? difference.origin.operands : [];
  return from?.id === a.id && !isSingle(a) ? mix(tape, a, to, t) : sum(tape, 'add', a, b);
};

/** Knows that what is left of a number after rounding it is small. */
export const subtract: Rule = (tape, a, b) => {
  const difference = sum(tape, 'subtract', a, b);
  if (b.origin?.operands[0].id !== a.id) return difference;
  if (b.origin.operator === 'floor') return tape.clamped(difference, 0, 1);
  return b.origin.operator === 'round' ? tape.clamped(difference, -0.5, 0.5) : difference;
};

/** A product or a quotient is least and greatest at corners. */
function corners(tape: SpanTape, operator: 'multiply' | 'divide', a: Span, b: Span): Value[] {
  const pairs = (one: Span, other: Span) =>
    [one.low, one.high].flatMap((first) => [other.low, other.high].map((second) => [first, second]));
  return [...new Set(pairs(a, b).map((pair) => tape.op(operator, ...pair)))];
}

export const multiply: Rule = (tape, ...operands) => {
  const fits = limitOf(operands[0]) * limitOf(operands[1]) <= tape.precision.term;
  const factors = operands.map((span) => (fits ? span : tape.held(span, tape.precision.factor)));
  const [a, b] = operands[0].id === operands[1].id ? Array(2).fill(abs(tape, factors[0])) : factors;
  const isPoint = tape.arePoints(operands);
  const [positive, other]: Span[] = b.low.min >= 0 ? [b, a] : [a, b];
  if (positive.low.min < 0) return tape.outward(tape.hull(corners(tape, 'multiply', a, b), isPoint));
  const end = (of: Value, extreme: 'min' | 'max') => {
    const [small, large] = [positive.low, positive.high].map((factor) => tape.op('multiply', of, factor));
    return of.min >= 0 ? (extreme === 'min' ? small : large) : tape.op(extreme, small, large);
  };
  return tape.outward(tape.span(end(other.low, 'min'), end(other.high, 'max'), isPoint));
};

export const divide: Rule = (tape, a, b) => {
  const { op } = tape;
  const isPoint = tape.arePoints([a, b]);
  const least = abs(tape, b).low;
  if (least.min > TINY && limitOf(a) / least.min <= tape.precision.term)
    return tape.outward(tape.hull(corners(tape, 'divide', a, b), isPoint));
  const most = tape.precision.factor / 4;
  const fits = op('lessOrEqual', op('multiply', abs(tape, a).high, 1 / most), least);
  const isSafe = op('and', op('greater', least, TINY), fits);
  tape.raise(op('not', isSafe));
  const [dividend, divisor] = [a, b].map(({ low, high }, side) =>
    tape.span(op('choose', isSafe, low, side), op('choose', isSafe, high, side), isPoint),
  );
  const isPositive = a.low.min >= 0 && b.low.min >= 0;
  const quotients = corners(tape, 'divide', dividend, divisor);
  for (const quotient of quotients) tape.assume(quotient, isPositive ? 0 : -most, most);
  return tape.outward(tape.hull(quotients, isPoint));
};

/** It is straight along each operand, so it is least and greatest at corners. */
export const mix: Rule = (tape, ...operands) => {
  const { op } = tape;
  const [a, b, t] = operands.map((span) => tape.held(tape.finite(span), tape.precision.factor / 2));
  const values = [t.low, t.high].flatMap((share) =>
    [a.low, a.high].flatMap((from) =>
      [b.low, b.high].map((to) => op('add', from, op('multiply', op('subtract', to, from), share))),
    ),
  );
  const [first, second, share] = [a, b, t].map((span) => abs(tape, span).high);
  const size = op('multiply', op('add', first, second), op('add', share, 1));
  // Never a point, since there is more than one way to round a mix.
  return tape.padded(tape.hull([...new Set(values)]), op('multiply', size, tape.precision.rounding));
};

/** What is left of `a` after whole steps of `b`, which are counted toward zero or downward. */
export function leftOver(tape: SpanTape, a: Span, b: Span, toWhole: 'trunc' | 'floor'): Span {
  const { op } = tape;
  const wide = { ...a, isPoint: tape.false };
  const [rest, fault] = tape.caught(() => {
    const { low, high } = divide(tape, wide, b);
    const slack = op('multiply', abs(tape, tape.span(low, high)).high, tape.precision.rounding);
    const steps = tape.span(op(toWhole, op('subtract', low, slack)), op(toWhole, op('add', high, slack)));
    const rough = sum(tape, 'subtract', wide, multiply(tape, steps, b));
    return tape.padded(rough, op('multiply', abs(tape, a).high, tape.precision.rounding));
  });
  const period = abs(tape, b).high;
  const signed = toWhole === 'trunc' ? tape.clamped(a, op('negate', period), period) : b;
  const [least, most] = [op('min', signed.low, 0), op('max', signed.high, 0)];
  const { low, high } = tape.clamped(rest, least, most);
  return tape.span(op('choose', fault, least, low), op('choose', fault, most, high), tape.false);
}

/** A span, or where the operands are points, the one number that they give. */
export function orExactly(tape: SpanTape, span: Span, isPoint: Value, exact: Value): Span {
  const [min, max] = [span.low.min, span.high.max];
  const end = (value: Value) => tape.assume(tape.op('choose', isPoint, exact, value), min, max);
  return isPoint === tape.false ? span : tape.span(end(span.low), end(span.high), isPoint);
}

export const remainder: Rule = (tape, a, b) => {
  const { op } = tape;
  // A GPU divides to find it, so the quotient must fit.
  const [, fault] = tape.caught(() => divide(tape, a, b));
  tape.raise(fault);
  const isPoint = tape.all(tape.arePoints([a, b]), op('not', fault));
  return orExactly(tape, leftOver(tape, a, b, 'trunc'), isPoint, op('remainder', a.low, b.low));
};
