// Tidies what a tape wrote: drops each value that nothing reads, and writes one that is read once where it is read.
import type { Expression, Statement } from '../graph/kernel.ts';
import { blocksOf, partsOf } from '../graph/traversal.ts';

/** Well within what shader compilers take. */
const DEEPEST = 8;

function ownExpression(statement: Statement): Expression | undefined {
  if (statement.kind === 'if') return statement.condition;
  return 'value' in statement ? statement.value : undefined;
}

/** Goes backward, and counts the readers of each name. */
function dropUnread(block: Statement[], readers: Map<string, number>): Statement[] {
  const kept: Statement[] = [];
  for (const statement of block.toReversed()) {
    if (statement.kind === 'declare' && !statement.mutable && !readers.has(statement.variable.name)) continue;
    for (const inner of blocksOf(statement)) {
      const rest = dropUnread(inner, readers);
      inner.length = 0;
      for (const step of rest) inner.push(step);
    }
    const expression = ownExpression(statement);
    for (const part of expression ? partsOf(expression) : []) {
      if (part.kind !== 'variable' && part.kind !== 'member') continue;
      // A member is only ever read from a variable.
      readers.set(part.name, (readers.get(part.name) ?? 0) + (part.kind === 'member' ? 2 : 1));
    }
    kept.push(statement);
  }
  return kept.reverse();
}

const depthOf = (expression: Expression): number =>
  'operands' in expression ? 1 + Math.max(0, ...expression.operands.map(depthOf)) : 0;

/** Nothing moves into a loop, which would work it out at each turn. */
function moveToReaders(block: Statement[], readers: Map<string, number>): Statement[] {
  const movable = new Map<string, Statement & { value: Expression }>();
  const moved = new Set<Statement>();
  function fill(expression: Expression): Expression {
    if ('operands' in expression) return { ...expression, operands: expression.operands.map(fill) };
    const declaration = expression.kind === 'variable' && movable.get(expression.name);
    if (!declaration) return expression;
    moved.add(declaration);
    return declaration.value;
  }
  const filled = block.map((statement): Statement => {
    if (statement.kind === 'loop') return { ...statement, body: moveToReaders(statement.body, readers) };
    if (!('value' in statement) || !statement.value) return statement;
    const next = { ...statement, value: fill(statement.value) };
    const isMovable = next.kind === 'declare' && !next.mutable && depthOf(next.value) < DEEPEST;
    if (isMovable && readers.get(next.variable.name) === 1) movable.set(next.variable.name, next);
    return next;
  });
  return filled.filter((statement) => !moved.has(statement));
}

export function compact(block: Statement[]): Statement[] {
  const readers = new Map<string, number>();
  return moveToReaders(dropUnread(block, readers), readers);
}
