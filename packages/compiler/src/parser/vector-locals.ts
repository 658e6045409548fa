// Rewrites the member-by-member style that JavaScript needs into values, as a shader's author would write them.
import { type Expression, type Statement, type Variable, vector } from '@isofield/field/internal/graph';
import { assignedIn, blocksOf, expressionsIn, partsOf, refersTo } from '../ir/traversal.ts';

/** Turns the writes to `out` just before a `return` into the returned value, if they give all of it. */
function mergeIntoReturn(block: Statement[], out: Variable): void {
  const last = block.at(-2);
  if (last?.kind === 'assign' && last.target.kind === 'variable' && last.target.name === out.name) {
    block.splice(-2, 2, {
      kind: 'return',
      value: last.value,
      ...(last.comment && { comment: last.comment }),
    });
    return;
  }
  const size = Number(out.type);
  const writes = block.slice(-size - 1, -1);
  const members: Expression[] = [];
  for (const write of writes) {
    if (write.kind !== 'assign' || write.target.kind !== 'member' || write.target.name !== out.name) return;
    if (partsOf(write.value).some((part) => refersTo(part, out.name))) return;
    members[write.target.index] = write.value;
  }
  if (members.filter(Boolean).length < size) return;
  const comment = writes.flatMap((write) => write.comment ?? []).join('\n');
  block.splice(-size - 1, size + 1, { kind: 'return', value: vector(members), ...(comment && { comment }) });
}

export function returnVectors(block: Statement[], out: Variable): void {
  if (block.at(-1)?.kind === 'return') mergeIntoReturn(block, out);
  for (const inner of block.flatMap(blocksOf)) returnVectors(inner, out);
}

/** Declares a vector in the innermost block that holds all its uses. */
export function declareVector(block: Statement[], variable: Variable): void {
  const uses = (statements: Statement[]) =>
    expressionsIn(statements).filter((part) => refersTo(part, variable.name)).length;
  const start = block.findIndex((statement) => uses([statement]) > 0);
  if (start < 0) return;
  const first = block[start];
  const inner = blocksOf(first).find((candidate) => uses(candidate) === uses(block));
  if (inner) {
    declareVector(inner, variable);
  } else if (first.kind === 'assign' && first.target.kind === 'variable') {
    const mutable = assignedIn(block.slice(start + 1)).has(variable.name);
    const { value, comment } = first;
    block[start] = { kind: 'declare', variable, mutable, value, ...(comment && { comment }) };
  } else {
    block.splice(start, 0, { kind: 'declare', variable, mutable: true });
  }
}
