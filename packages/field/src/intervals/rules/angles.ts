// Trigonometry. A GPU's is coarse, and worse for a large angle.
import type { Span, SpanTape } from '../spans.ts';
import type { Value } from '../tape.ts';
import { abs, type Rule } from './arithmetic.ts';
import { rising, within } from './powers.ts';

/** How far an angle may seem to be from where it is. */
const errorIn = (tape: SpanTape, angle: Span): Value =>
  tape.op('add', tape.op('multiply', abs(tape, angle).high, tape.precision.rounding), tape.precision.coarse);

/** Whether a span may hold `first`, or an angle some periods from it. */
function passes(tape: SpanTape, angle: Span, first: number, period: number): Value {
  const { op } = tape;
  const { low, high } = tape.padded({ ...angle, isPoint: tape.false }, errorIn(tape, angle));
  const periods = (end: Value) => op('multiply', op('subtract', end, first), 1 / period);
  return op('greaterOrEqual', op('floor', periods(high)), periods(low));
}

/** A wave is least and greatest at the ends, unless a trough or a crest lies between them. */
export function wave(tape: SpanTape, operator: 'sin' | 'cos', given: Span): Span {
  const { op } = tape;
  const angle = tape.held(given);
  const crest = operator === 'sin' ? Math.PI / 2 : 0;
  // An angle too large to have a sine is given the whole range below.
  const at = (end: Value) => op(operator, op('min', op('max', end, -1e18), 1e18));
  const ends = [angle.low, angle.high].map((end) => tape.assume(at(end), -1.001, 1.001));
  const inside = tape.clamped(tape.padded(tape.hull(ends, angle.isPoint), errorIn(tape, angle)), -1, 1);
  const isExact = tape.all(angle.isPoint, op('less', abs(tape, angle).high, 1e18));
  const reaches = (first: number) => tape.all(op('not', isExact), passes(tape, angle, first, 2 * Math.PI));
  const low = op('choose', reaches(crest + Math.PI), -1, inside.low);
  return tape.span(low, op('choose', reaches(crest), 1, inside.high), isExact);
}

export const tan: Rule = (tape, given) => {
  const { op } = tape;
  const angle = { ...tape.held(given), isPoint: tape.false };
  const moved = tape.padded(angle, errorIn(tape, angle));
  const hasPole = passes(tape, moved, Math.PI / 2, Math.PI);
  tape.raise(hasPole);
  const safe = tape.span(
    op('choose', hasPole, 0, moved.low),
    op('choose', hasPole, 0, moved.high),
    tape.false,
  );
  return tape.outward(rising(tape, 'tan', safe, 1e18), tape.precision.coarse);
};

const roughAngle = (tape: SpanTape, span: Span) => tape.padded(span, 4 * tape.precision.coarse);

export const atan: Rule = (tape, span) => roughAngle(tape, rising(tape, 'atan', span, 2));
export const asin: Rule = (tape, span) =>
  roughAngle(tape, rising(tape, 'asin', within(tape, span, -1, 1), 2));

export const acos: Rule = (tape, span) => {
  const { low, high, isPoint } = rising(tape, 'acos', within(tape, span, -1, 1), 4);
  return roughAngle(tape, tape.span(high, low, isPoint));
};

/** A box is seen between two of its corners, unless it touches the cut along the negative x axis. */
export const atan2: Rule = (tape, y, x) => {
  const { op } = tape;
  const touches = tape.all(
    op('lessOrEqual', x.low, 0),
    op('lessOrEqual', y.low, 0),
    op('greaterOrEqual', y.high, 0),
  );
  const corners = [y.low, y.high].flatMap((up) =>
    [x.low, x.high].map((across) => tape.assume(op('atan2', up, across), -4, 4)),
  );
  const seen = tape.hull(corners);

  const low = op('choose', touches, -Math.PI, seen.low);
  const isPoint = tape.all(tape.arePoints([y, x]), op('not', touches));
  return roughAngle(tape, tape.span(low, op('choose', touches, Math.PI, seen.high), isPoint));
};
