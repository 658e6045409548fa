// `out` and module-level scratch become locals, which is right only if nothing is carried in from an earlier call.
import type * as Syntax from '@babel/types';
import { type Member, member, type Variable } from '@isofield/field/internal/graph';
import { readType } from './annotations.ts';
import type { ValueDeclaration } from './modules.ts';
import type { Scope } from './scope.ts';

const keyOf = ({ name, index }: Member) => `${name}[${index}]`;

function membersOf(target: Variable | Member): Member[] {
  if (target.kind === 'member') return [target];
  const length = typeof target.type === 'number' ? target.type : 0;
  return Array.from({ length }, (_, index) => member(target.name, index));
}

/** Reads the name of `out` or of a scratch. */
export function readVector(scope: Scope, node: Syntax.Node): Variable {
  if (node.type === 'Identifier') {
    const local = scope.local(node)?.variable;
    if (typeof local?.type === 'number') return local;
    const declaration = local ? undefined : scope.topLevel(node);
    if (declaration?.kind === 'value' && declaration.node.id.type === 'Identifier') {
      const type = readType(declaration.node.id.typeAnnotation);
      if (typeof type === 'number') {
        const scratch = scope.scratches.get(declaration) ?? scope.fresh(node.name, type);
        scope.scratches.set(declaration, scratch);
        return scratch;
      }
    }
  }
  return scope.refuse(node, 'Expected `out`, or a top-level scratch such as `const folded: Vec2 = [0, 0]`.');
}

/** Reads `vector[index]` as a place to write to. */
export function readMemberTarget(scope: Scope, node: Syntax.MemberExpression): Member {
  const { name, type } = readVector(scope, node.object);
  const index = node.property.type === 'NumericLiteral' ? node.property.value : -1;
  if (Number.isInteger(index) && index >= 0 && index < Number(type)) return member(name, index);
  return scope.refuse(node.property, `The index must be written as a number from 0 to ${Number(type) - 1}.`);
}

/** Reads `vector[index]` as a value. */
export function readMember(scope: Scope, node: Syntax.MemberExpression): Member {
  const target = readMemberTarget(scope, node);
  if (scope.written.has(keyOf(target))) return target;
  return scope.refuse(node, `\`${keyOf(target)}\` may be read before this kernel has written it.`);
}

export function markWritten(scope: Scope, target: Variable | Member): void {
  for (const written of membersOf(target)) scope.written.add(keyOf(written));
}

export function checkWritten(scope: Scope, node: Syntax.Node, out: Variable): void {
  const missing = membersOf(out).find((candidate) => !scope.written.has(keyOf(candidate)));
  if (missing) scope.refuse(node, `The kernel may end without writing \`${keyOf(missing)}\`.`);
}

/** Every scratch that a function overwrites. Refuses one that it shares with a callee. */
export function collectScratches(scope: Scope): Set<ValueDeclaration> {
  const all = new Set(scope.scratches.keys());
  for (const { callee, node } of scope.calls) {
    for (const scratch of callee.scratches) {
      if (scope.scratches.has(scratch)) {
        scope.refuse(
          node,
          `${callee.kernel.name} overwrites \`${scratch.name}\` too. Give each its own scratch.`,
        );
      }
      all.add(scratch);
    }
  }
  return all;
}
