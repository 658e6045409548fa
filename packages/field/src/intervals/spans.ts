// A span is an interval as the kernel that is being written holds it: two of its values. They are always finite and in
// order, on paths that are not taken too. Where that can't be, at a pole, a NaN or an overflow, there is a fault.
import type { Operator } from '../graph/operators.ts';
import { isFiniteRange, magnitudeOf } from './known-range.ts';
import { type Operand, Tape, type Value } from './tape.ts';

/** Of a bool, `low` says that it is surely true, and `high` that it may be. */
export interface Span {
  /** Two spans with one id stand for the same number, and not just the same range. */
  readonly id: number;
  readonly low: Value;
  readonly high: Value;
  /** Whether it holds one number, worked out just as the program does. That keeps a hash of a whole number exact. */
  readonly isPoint: Value;
  /** The operation that gave it. */
  origin?: { readonly operator: Operator; readonly operands: readonly Span[] };
}

/** Whether it depends on nothing wide. Unlike any other, such a span may be infinite or NaN. */
export const isSingle = ({ low, high }: Span): boolean => low === high;

/** The most that a span's size can be, as known beforehand. */
export const limitOf = ({ low, high }: Span): number => Math.max(magnitudeOf(low), magnitudeOf(high));

export class SpanTape extends Tape {
  /** Whether anything so far may be unbounded. */
  fault = this.false;

  single(given: Operand): Span {
    const value = typeof given === 'number' ? this.constant(given) : given;
    return { id: value.id, low: value, high: value, isPoint: this.true };
  }

  /** Its ends must be exact, or else `isPoint` be given. */
  span(low: Value, high: Value, isPoint = this.op('equal', low, high)): Span {
    return low === high ? this.single(low) : { id: this.nextId(), low, high, isPoint };
  }

  all(...conditions: Value[]): Value {
    return conditions.reduce((a, b) => this.op('and', a, b), this.true);
  }

  arePoints(spans: readonly Span[]): Value {
    return this.all(...spans.map(({ isPoint }) => isPoint));
  }

  /** From the least of some floats to the greatest. */
  hull(values: readonly Value[], isPoint = this.false): Span {
    const extreme = (operator: Operator) => values.reduce((a, b) => this.op(operator, a, b));
    return this.span(extreme('min'), extreme('max'), isPoint);
  }

  /** Rounds outward, by a share of each end, which keeps its sign. */
  outward(span: Span, share = this.precision.keepsOrder ? 0 : this.precision.rounding): Span {
    if (isSingle(span) || share === 0) return span;
    const { op } = this;
    const part = op('choose', span.isPoint, 0, share);
    const move = (end: Value, away: 'add' | 'subtract', toward: 'add' | 'subtract') => {
      if (end.min >= 0 || end.max <= 0) return op('multiply', end, op(end.min >= 0 ? away : toward, 1, part));
      return op(away, end, op('multiply', op('abs', end), part));
    };
    return this.span(move(span.low, 'subtract', 'add'), move(span.high, 'add', 'subtract'), span.isPoint);
  }

  /** Moves both ends outward by an amount, unless it is a point. */
  padded({ low, high, isPoint }: Span, amount: Operand): Span {
    const pad = this.op('choose', isPoint, 0, amount);
    return this.span(this.op('subtract', low, pad), this.op('add', high, pad), isPoint);
  }

  clamped({ low, high, isPoint }: Span, least: Operand, most: Operand): Span {
    const clamp = (end: Value) => this.op('min', this.op('max', end, least), most);
    return this.span(clamp(low), clamp(high), isPoint);
  }

  raise(fault: Value): void {
    this.fault = this.op('or', this.fault, fault);
  }

  /** Writes something, and gives its faults in place of raising them. */
  caught<Result>(write: () => Result): [Result, Value] {
    const outer = this.fault;
    this.fault = this.false;
    const both: [Result, Value] = [write(), this.fault];
    this.fault = outer;
    return both;
  }

  /** Writes something whose faults count only if it may be reached. */
  under<Result>(isReached: Value, write: () => Result): Result {
    const [result, fault] = this.caught(write);
    this.raise(this.op('and', isReached, fault));
    return result;
  }

  /** Writes something of some spans once, and raises its faults each time. */
  once<Result>(name: string, spans: readonly Span[], write: () => Result): Result {
    const [result, fault] = this.remember(`span ${name} ${spans.map(({ id }) => id)}`, () =>
      this.caught(write),
    );
    this.raise(fault);
    return result;
  }

  /** The same span, known to be within ±limit. If it is not, that is a fault. */
  held(span: Span, limit = this.precision.term): Span {
    if (limitOf(span) <= limit) return span;
    return this.once(`held ${limit}`, [span], () => {
      const { op } = this;
      const { low, high } = span;
      const isNumber = isFiniteRange(low) ? this.true : op('not', op('notEqual', low, low));
      const fits = this.all(isNumber, op('greaterOrEqual', low, -limit), op('lessOrEqual', high, limit));
      this.raise(op('not', fits));
      const hold = (end: Value) => this.assume(op('choose', fits, end, 0), -limit, limit);
      return this.span(hold(low), hold(high), span.isPoint);
    });
  }

  /** A span whose ends are finite, as a wide one's always are. */
  finite(span: Span): Span {
    return limitOf(span) < Infinity ? span : this.held(span);
  }
}
