// Where a condition may be true in one part of a box and false in another, both sides of the branch count. So every
// path through a kernel is worked out, each knows whether it may be taken, and where paths meet their spans are joined.
import { extreme } from './rules/logic.ts';
import { isSingle, type Span, type SpanTape } from './spans.ts';
import type { Value } from './tape.ts';

/** The members of each variable. */
export type Variables = Map<string, readonly Span[]>;

/** What the conditions along a path have narrowed a span to, by its id. */
export type Narrowed = ReadonlyMap<number, Span>;

export interface Path {
  /** Whether any point of the box may take it. */
  readonly isTaken: Value;
  /** Stands for the wide conditions that led here. Of two paths with the same, at most one is taken. */
  readonly fork: object;
  readonly variables: Variables;
  readonly narrowed: Narrowed;
}

type Side = Pick<Path, 'isTaken' | 'fork'>;

/** The span of a value that comes from either of two sides. */
export function joinSpans(tape: SpanTape, sides: readonly Side[], spans: readonly Span[]): Span {
  const { op } = tape;
  const [first, second] = sides.map(({ isTaken }) => isTaken);
  if (spans[0].id === spans[1].id) return spans[0];
  const isExclusive = sides[0].fork === sides[1].fork;
  if (isExclusive && spans.every(isSingle))
    return tape.single(op('choose', first, spans[0].low, spans[1].low));
  const [a, b] = spans.map((span, side) => tape.under(sides[side].isTaken, () => tape.finite(span)));
  const end = (which: 'min' | 'max', own: Value, other: Value) =>
    op(
      'choose',
      first,
      isExclusive ? own : op('choose', second, extreme(tape, which, own, other), own),
      other,
    );
  const [low, high] = [end('min', a.low, b.low), end('max', a.high, b.high)];
  return tape.span(low, high, tape.arePoints([a, b]) === tape.false ? tape.false : undefined);
}

/** Two paths as one, with the variables that both have. */
export function joinPaths(tape: SpanTape, a: Path, b: Path): Path {
  const variables: Variables = new Map();
  for (const [name, members] of a.variables) {
    const others = b.variables.get(name);
    if (others)
      variables.set(
        name,
        members.map((member, at) => joinSpans(tape, [a, b], [member, others[at]])),
      );
  }
  const isTaken = tape.op('or', a.isTaken, b.isTaken);
  const narrowed = new Map([...a.narrowed].filter(([id, span]) => b.narrowed.get(id) === span));
  return { isTaken, fork: a.fork === b.fork ? a.fork : {}, variables, narrowed };
}

/** A span as narrow as a path knows it to be. */
export function narrowest(narrowed: Narrowed, span: Span): Span {
  const next = narrowed.get(span.id);
  return next ? narrowest(narrowed, next) : span;
}

/** Conditions may share their parts, so following all of one could take for ever. */
const DEEPEST = 4;

/** Adds what follows from a condition's being true or false: under `x > 0`, the root of x is no fault. */
export function narrow(
  tape: SpanTape,
  narrowed: Narrowed,
  { origin }: Span,
  truth: boolean,
  depth = 0,
): Narrowed {
  if (!origin || depth > DEEPEST) return narrowed;
  const { operator, operands } = origin;
  if (operator === 'not') return narrow(tape, narrowed, operands[0], !truth, depth + 1);
  if (operator === (truth ? 'and' : 'or'))
    return operands.reduce((so, operand) => narrow(tape, so, operand, truth, depth + 1), narrowed);
  const isLess = operator.startsWith('less');
  if (!(isLess || operator.startsWith('greater')) || operands[0].low.atom.type !== 'float') return narrowed;
  const [lesser, greater] = (isLess === truth ? operands : operands.toReversed()).map((span) =>
    narrowest(narrowed, span),
  );
  const { op } = tape;
  const result = new Map(narrowed);
  const note = (span: Span, low: Value, high: Value) =>
    isSingle(span) || result.set(span.id, tape.span(low, high, span.isPoint));
  note(lesser, lesser.low, op('max', op('min', lesser.high, greater.high), lesser.low));
  note(greater, op('min', op('max', greater.low, lesser.low), greater.high), greater.high);
  return result;
}

/** The two sides of a branch: where its condition may be true, and where it may be false. */
export function sidesOf(tape: SpanTape, condition: Span): Side[] {
  const fork = {};
  return [condition.high, tape.op('not', condition.low)].map((isTaken) => ({
    isTaken,
    fork: isSingle(condition) ? fork : {},
  }));
}
