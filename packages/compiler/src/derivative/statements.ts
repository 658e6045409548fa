import {
  type Expression,
  literal,
  type Member,
  type Statement,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import { changesAlong } from './activity.ts';
import { derive, deriveWide } from './expressions.ts';
import { type Tape, widen } from './tape.ts';

export function deriveBlock(tape: Tape, block: readonly Statement[]): Statement[] {
  return tape.record(() => {
    for (const statement of block) deriveStatement(tape, statement);
  })[0];
}

/** Gives a variable that is assigned to a tangent variable for each direction in which it will ever change. */
export function declareMutableTangents(tape: Tape, name: string, initial: Expression[]): void {
  const activity = tape.activity.get(name) ?? 0;
  const tangents = initial.map((tangent, direction) =>
    changesAlong(activity, direction)
      ? tape.declare(tape.freshTangent(name, direction), tangent, true)
      : literal(0),
  );
  tape.tangents.set(name, tangents);
}

function deriveStatement(tape: Tape, statement: Statement): void {
  if (statement.kind === 'declare' && tape.activity.get(statement.variable.name)) {
    deriveDeclaration(tape, statement.variable, statement.value, statement.mutable);
  } else if (statement.kind === 'assign' && tape.activity.get(statement.target.name)) {
    deriveAssignment(tape, statement.target, statement.value);
  } else if (statement.kind === 'if') {
    const [consequent, alternate] = [statement.consequent, statement.alternate].map((block) =>
      deriveBlock(tape, block),
    );
    tape.push({ ...statement, consequent, alternate });
  } else if (statement.kind === 'loop') {
    tape.push({ ...statement, body: deriveBlock(tape, statement.body) });
  } else if (statement.kind === 'return') {
    tape.push({ ...statement, value: deriveWide(tape, statement.value) });
  } else {
    tape.push(statement);
  }
}

function deriveDeclaration(
  tape: Tape,
  declared: Variable,
  initial: Expression | undefined,
  mutable: boolean,
): void {
  const { name, type } = declared;
  if (typeof type === 'number') {
    tape.declare(variable(name, widen(type)), initial && deriveWide(tape, initial), mutable);
    tape.widened.set(name, type);
    return;
  }
  const { value, tangents } = derive(tape, initial ?? literal(0));
  tape.declare(declared, value, mutable);
  if (mutable) {
    declareMutableTangents(tape, name, tangents);
    return;
  }
  // Even a bare variable is copied, as it may be assigned to later.
  const stored = tangents.map((tangent, direction) =>
    tangent.kind === 'literal' ? tangent : tape.declare(tape.freshTangent(name, direction), tangent),
  );
  tape.tangents.set(name, stored);
}

function deriveAssignment(tape: Tape, target: Variable | Member, value: Expression): void {
  if (typeof target.type === 'number') {
    tape.push({
      kind: 'assign',
      target: variable(target.name, widen(target.type)),
      value: deriveWide(tape, value),
    });
    return;
  }
  // Tangents go first, because they read the old value. None reads the other direction's.
  const dual = derive(tape, value);
  for (const [direction, place] of derive(tape, target).tangents.entries()) {
    if (place.kind === 'variable' || place.kind === 'member') {
      tape.push({ kind: 'assign', target: place, value: dual.tangents[direction] });
    }
  }
  tape.push({ kind: 'assign', target, value: dual.value });
}
