// A loop stays a loop. What passes from one turn to the next is kept in mutable variables: the path that goes on, and
// those that have left by `break` and by `return`. What is single may turn out wide after a turn, so the loop is
// written again until a turn teaches nothing new.
import { variable } from '../graph/build.ts';
import type { Loop, Statement, Variable } from '../graph/kernel.ts';
import { assignedIn } from '../graph/traversal.ts';
import { joinPaths, type Path, type Variables } from './paths.ts';
import { isSingle, type Span, type SpanTape } from './spans.ts';
import type { Value } from './tape.ts';

/** The ways out of a block. A path that has returned has one variable, `RESULT`. */
export type Exits = Partial<Record<'next' | 'continue' | 'break' | 'return', Path>>;

export const RESULT = ' result';

/** What earlier tries have shown of a loop: which exits it has, whether a wide condition leads to one, what is wide. */
export type Lessons = Set<string>;

export const joinExit = (tape: SpanTape, a: Path | undefined, b: Path | undefined): Path | undefined =>
  a && b ? joinPaths(tape, a, b) : (a ?? b);

const CARRIED = ['next', 'break', 'return'] as const;
const IN_DOUBT = 'in doubt';

/** Gives each value of some paths to `visit`, in a fixed order, and puts what that gives in its place. */
function mapCarried(
  tape: SpanTape,
  exits: Exits,
  lessons: Lessons,
  visit: (value: Value, isEnd?: boolean) => Value,
): Exits {
  const mapped: Exits = {};
  for (const kind of CARRIED) {
    const path = exits[kind];
    if (!path) continue;
    const variables: Variables = new Map();
    for (const [name, members] of path.variables) {
      const carry = (span: Span, at: number) => {
        const key = `${kind} ${name} ${at}`;
        if (!isSingle(span)) lessons.add(key);
        if (!lessons.has(key)) return tape.single(visit(span.low));
        const { low, high } = tape.under(path.isTaken, () => tape.finite(span));
        return tape.span(visit(low, true), visit(high, true), visit(span.isPoint));
      };
      variables.set(name, members.map(carry));
    }
    mapped[kind] = { ...path, isTaken: visit(path.isTaken), variables };
  }
  return mapped;
}

/** Writes a loop once, and gives its exits. `noResult` stands for the result until there is one. */
function tryLoop(
  tape: SpanTape,
  entry: Path,
  { counter, from, until, step, body }: Loop,
  lessons: Lessons,
  noResult: readonly Span[],
  walkBody: (path: Path) => Exits,
): Exits {
  const names = [...assignedIn(body)].filter((name) => entry.variables.has(name));
  const only = ({ variables }: Path) => new Map(names.map((name) => [name, variables.get(name) as Span[]]));
  const whole = (path: Path) => ({ ...path, variables: new Map([...entry.variables, ...path.variables]) });
  const start = (isTaken: Value, variables: Variables): Path => ({
    ...entry,
    isTaken,
    variables,
    fork: lessons.has(IN_DOUBT) ? {} : entry.fork,
  });
  const { largest } = tape.precision;
  const slots: Variable[] = [];
  const open = (value: Value, isEnd = false) => {
    slots.push(tape.declare(value.atom, true));
    const range = isEnd && value.atom.type === 'float' ? { min: -largest, max: largest } : undefined;
    return tape.valueOf(slots[slots.length - 1], range);
  };
  const first: Exits = { next: start(entry.isTaken, only(entry)) };
  if (lessons.has('break')) first.break = start(tape.false, only(entry));
  if (lessons.has('return')) first.return = start(tape.false, new Map([[RESULT, noResult]]));
  const carried = mapCarried(tape, first, lessons, open);
  const running = carried.next as Path;
  const fault = open(tape.fault);
  const count = variable(`t ${tape.nextId()}`);

  const turn = tape.nested(() => {
    tape.fault = fault;
    const path = whole(running);
    const counted = tape.valueOf(count, { min: Math.min(from, until), max: Math.max(from, until) });
    path.variables.set(counter, [tape.single(counted)]);
    const exits = walkBody(path);
    for (const kind of ['break', 'return'] as const) {
      if (exits[kind]) lessons.add(kind);
      if (exits[kind] && exits[kind].fork !== running.fork) lessons.add(IN_DOUBT);
    }
    const own = (kind: keyof Exits) => exits[kind] && { ...exits[kind], variables: only(exits[kind]) };
    const last: Exits = {
      next: joinExit(tape, own('next'), own('continue')) ?? { ...running, isTaken: tape.false },
      break: joinExit(tape, carried.break, own('break')),
      return: joinExit(tape, carried.return, exits.return),
    };
    // All are worked out before any is stored.
    const values: Variable[] = [];
    const close = (value: Value) => {
      values.push(tape.declare(value.atom, true));
      return value;
    };
    mapCarried(tape, last, lessons, close);
    close(tape.fault);
    for (const [at, target] of slots.entries())
      tape.block.push({ kind: 'assign', target, value: values[at] });
    const [leave, condition]: [Statement, Value] = [{ kind: 'break' }, running.isTaken];
    if (last.break || last.return)
      tape.block.push({ kind: 'if', condition: condition.atom, consequent: [], alternate: [leave] });
  });
  tape.block.push({ kind: 'loop', counter: count.name, from, until, step, body: turn });
  tape.fault = fault;
  const next = whole(joinExit(tape, running, carried.break) as Path);
  return carried.return
    ? { next, return: carried.return }
    : { next: { ...entry, variables: next.variables } };
}

export function writeLoop(...given: Parameters<typeof tryLoop>): Exits {
  const [tape, , , lessons] = given;
  const { fault } = tape;
  for (;;) {
    const known = lessons.size;
    let exits: Exits = {};
    tape.fault = fault;
    const block = tape.nested(() => {
      exits = tryLoop(...given);
    });
    if (lessons.size > known) continue;
    for (const statement of block) tape.block.push(statement);
    return exits;
  }
}
