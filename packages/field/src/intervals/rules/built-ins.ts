// Rules for the built-in kernels that formulas are made of. Walked step by step they would be loose, since each reads
// an operand more than once, or unbounded, since the poles that they guard against would count.
import { OVERSHOOT } from '../../animate/functions/easing-curves.ts';
import type { Kernel } from '../../graph/kernel.ts';
import { FAR, TINY } from '../../scalar.ts';
import { isSingle, type Span, type SpanTape } from '../spans.ts';
import type { Value } from '../tape.ts';
import { tan } from './angles.ts';
import { abs, leftOver, mix, orExactly } from './arithmetic.ts';
import { isWhole, signPower, sizeOfPower } from './powers.ts';

/** `at` is the kernel's own result for some numbers. A rule that gives nothing leaves the kernel to be walked. */
type BuiltInRule = (
  tape: SpanTape,
  at: (...values: Value[]) => Value,
  ...operands: Span[]
) => Span | undefined;

/** Where it would have a fault, such a kernel gives some number, which its caller holds within ±FAR. */
function orFar(tape: SpanTape, write: () => Span): Span {
  const [{ low, high }, fault] = tape.caught(() => tape.clamped(write(), -FAR, FAR));
  return tape.span(tape.op('choose', fault, -FAR, low), tape.op('choose', fault, FAR, high), tape.false);
}

/** A kernel from 0 to 1 that only rises or only falls along one operand, while the others are single. */
function ramp(along: number): BuiltInRule {
  return (tape, at, ...operands) => {
    if (!operands.every((span, index) => index === along || isSingle(span))) return undefined;
    const ends = (['low', 'high'] as const).map((end) => at(...operands.map((span) => span[end])));
    for (const end of ends) tape.assume(end, 0, 1.001);
    const { rounding } = tape.precision;
    return tape.outward(tape.hull(ends, operands[along].isPoint), 4 * rounding);
  };
}

const fnDivide: BuiltInRule = (tape, at, a, b) => {
  const { op } = tape;
  const corners = [a.low, a.high].flatMap((dividend) =>
    [b.low, b.high].map((divisor) => at(dividend, divisor)),
  );
  for (const corner of corners) tape.assume(corner, -FAR * 1.001, FAR * 1.001);
  const plain = tape.outward(tape.hull([...new Set(corners)], tape.arePoints([a, b])));
  if (isSingle(b)) return plain;
  // Beside a divisor of zero the quotient is as large as can be, with the signs that the operands may have.
  const hasPole = op('lessOrEqual', abs(tape, b).low, TINY);
  const [above, under] = [
    (span: Span) => op('greater', span.high, 0),
    (span: Span) => op('less', span.low, 0),
  ];
  const either = (first: Value, second: Value) =>
    op('or', tape.all(above(a), first), tape.all(under(a), second));
  const low = op('choose', hasPole, op('choose', either(under(b), above(b)), -FAR, 0), plain.low);
  const high = op('choose', hasPole, op('choose', either(above(b), under(b)), FAR, 0), plain.high);
  return tape.span(low, high, tape.all(plain.isPoint, op('not', hasPole)));
};

const fnPow: BuiltInRule = (tape, _, given, exponent) => {
  const { op } = tape;
  // A negative base to a fractional power gives what a base of zero does.
  const isFraction = tape.all(op('equal', exponent.low, exponent.high), op('not', isWhole(tape, exponent)));
  const base = tape.clamped(
    given,
    op('choose', isFraction, 0, -tape.precision.largest),
    tape.precision.largest,
  );
  const size = tape.clamped(
    orFar(tape, () => sizeOfPower(tape, base, exponent)),
    0,
    FAR,
  );
  return signPower(tape, size, base, exponent);
};

/** It dips to one lowest point, and then rises. */
const easeInBack: BuiltInRule = (tape, at, t) => {
  const lowest = tape.op('min', tape.op('max', (2 * OVERSHOOT) / (3 + 3 * OVERSHOOT), t.low), t.high);
  const values = [t.low, lowest, t.high].map((value) => tape.assume(at(value), -1, 2));
  return tape.padded(tape.hull(values, t.isPoint), 4 * tape.precision.rounding);
};

const RULES = /* @__PURE__ */ ((): Record<string, BuiltInRule | undefined> => ({
  fnDivide,
  fnPow,
  fnMix: (tape, _, a, b, t) => mix(tape, a, b, t),
  fnMod: (tape, at, a, b) =>
    orExactly(tape, leftOver(tape, a, b, 'floor'), tape.arePoints([a, b]), at(a.low, b.low)),
  fnTan: (tape, _, angle) => orFar(tape, () => tan(tape, angle)),
  fnSmoothstep: ramp(2),
  fnProgress: ramp(0),
  easeOut: ramp(0),
  easeInOut: ramp(0),
  easeInBack,
}))();

/** A built-in kernel's span, if it has a rule. A user's function may have any name, but is never `exported`. */
export function applyBuiltIn(tape: SpanTape, kernel: Kernel, operands: readonly Span[]): Span | undefined {
  const rule = kernel.exported && Object.hasOwn(RULES, kernel.name) ? RULES[kernel.name] : undefined;
  const at = (...values: Value[]) => tape.call(kernel, values)[0];
  return rule?.(tape, at, ...operands.map((span) => tape.held(span, 4 * FAR)));
}
