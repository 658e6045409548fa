// Roots, powers and logarithms.
import type { Operator } from '../../graph/operators.ts';
import { TINY } from '../../scalar.ts';
import { isSingle, limitOf, type Span, type SpanTape } from '../spans.ts';
import type { Value } from '../tape.ts';
import { abs, multiply, type Rule } from './arithmetic.ts';

/** A rising function's values at the ends of a span. Its results are within ±limit. */
export function rising(tape: SpanTape, operator: Operator, span: Span, limit = Infinity): Span {
  const at = (end: Value) => tape.assume(tape.op(operator, end), operator === 'exp' ? 0 : -limit, limit);
  return tape.span(at(span.low), at(span.high), span.isPoint);
}

/** A span cut to where a function is defined. If anything is cut off, that is a fault. */
export function within(tape: SpanTape, span: Span, least: number, most = tape.precision.largest): Span {
  tape.raise(tape.op('or', tape.op('less', span.low, least), tape.op('greater', span.high, most)));
  return tape.clamped(span, least, most);
}

export const sqrt: Rule = (tape, span) => tape.outward(rising(tape, 'sqrt', within(tape, span, 0)));

export const hypot: Rule = (tape, ...sides) => {
  const sizes = sides.map((side) => abs(tape, tape.held(side, tape.precision.factor / 2)));
  const limit = Math.hypot(...sizes.map(limitOf));
  const at = (end: 'low' | 'high') =>
    tape.assume(tape.op('hypot', ...sizes.map((size) => size[end])), 0, limit);
  return tape.outward(tape.span(at('low'), at('high'), tape.arePoints(sides)));
};

export const cbrt: Rule = (tape, span) =>
  tape.outward(rising(tape, 'cbrt', span, Math.cbrt(limitOf(span))), tape.precision.coarse);

export const exp: Rule = (tape, span) => {
  const most = Math.log(tape.precision.term) - 1;
  const powers = rising(
    tape,
    'exp',
    within(tape, span, -tape.precision.largest, most),
    Math.exp(Math.min(span.high.max, most)),
  );
  return tape.outward(powers, tape.precision.coarse);
};

export function logarithm(tape: SpanTape, operator: 'log' | 'log2', span: Span): Span {
  const { rounding } = tape.precision;
  return tape.padded(tape.outward(rising(tape, operator, within(tape, span, TINY), 1024)), 2 * rounding);
}

/** The size of a power, which is the exponential of a product. A fault if it may be infinite. */
export function sizeOfPower(tape: SpanTape, base: Span, exponent: Span): Span {
  const { op } = tape;
  const size = { ...abs(tape, base), isPoint: tape.false };
  const mayBeZero = op('less', size.low, TINY);
  tape.raise(op('and', mayBeZero, op('less', exponent.low, 0)));
  const logarithms = logarithm(tape, 'log', tape.clamped(size, TINY, tape.precision.largest));
  const { low, high } = exp(tape, { ...multiply(tape, logarithms, exponent), isPoint: tape.false });
  // A single size has not been rounded outward.
  const slack = tape.precision.coarse;
  const least = op('choose', mayBeZero, 0, op('multiply', low, 1 - slack));
  return tape.span(least, op('multiply', high, 1 + slack), tape.false);
}

/** Whether an exponent is one whole number. */
export const isWhole = (tape: SpanTape, { low, high }: Span): Value =>
  tape.all(tape.op('equal', low, high), tape.op('equal', low, tape.op('floor', low)));

/** Gives a power its sign, which is the base's if the exponent is odd. */
export function signPower(tape: SpanTape, size: Span, base: Span, exponent: Span): Span {
  const { op } = tape;
  const half = op('multiply', exponent.low, 0.5);
  const isEven = op('equal', half, op('floor', half));
  const isAlways = (parity: Value) => tape.all(isWhole(tape, exponent), parity);
  const mayBeNegative = tape.all(op('less', base.low, 0), op('not', isAlways(isEven)));
  const isNegative = tape.all(op('less', base.high, 0), isAlways(op('not', isEven)));
  return tape.span(
    op('choose', mayBeNegative, op('negate', size.high), size.low),
    op('choose', isNegative, op('negate', size.low), size.high),
    tape.false,
  );
}

/** A small whole power rises with the base, or with its size. */
function wholePower(tape: SpanTape, base: Span, power: number): Span {
  const held = tape.held(base, (tape.precision.term / 10) ** (1 / power));
  const { low, high } = power % 2 === 0 ? abs(tape, held) : held;
  const raised = (end: Value) =>
    Array<Value>(power)
      .fill(end)
      .reduce((a, b) => tape.op('multiply', a, b));
  return tape.outward(tape.span(raised(low), raised(high), tape.false), tape.precision.coarse / 8);
}

export const pow: Rule = (tape, base, exponent) => {
  const fixed = isSingle(exponent) && exponent.low.min === exponent.low.max ? exponent.low.min : Number.NaN;
  if (fixed === 2) return multiply(tape, base, base);
  if (Number.isInteger(fixed) && fixed > 0 && fixed <= 8) return wholePower(tape, base, fixed);
  tape.raise(tape.all(tape.op('less', base.low, 0), tape.op('not', isWhole(tape, exponent))));
  return signPower(tape, sizeOfPower(tape, base, exponent), base, exponent);
};
