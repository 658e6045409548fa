import type * as Syntax from '@babel/types';
import {
  literal,
  type Member,
  operation,
  type ScalarType,
  type Statement,
  type Variable,
} from '@isofield/field/internal/graph';
import { describeSyntax, readType } from './annotations.ts';
import { readStatementComment } from './comments.ts';
import { convert, isUnsigned } from './conversions.ts';
import { readAs, readBinary, readExpression, readKernelCall } from './expressions.ts';
import { readLoopHead } from './loops.ts';
import type { Scope } from './scope.ts';
import { checkWritten, markWritten, readMemberTarget, readVector } from './vectors.ts';

/** Whether control can run off the end of a block. */
export function fallsThrough(block: readonly Statement[]): boolean {
  const last = block.at(-1);
  if (last?.kind === 'if') return fallsThrough(last.consequent) || fallsThrough(last.alternate);
  return last?.kind !== 'return' && last?.kind !== 'break' && last?.kind !== 'continue';
}

export function readBlock(scope: Scope, node: Syntax.Statement): Statement[] {
  const nodes = node.type === 'BlockStatement' ? node.body : [node];
  const names = nodes
    .flatMap((child) => (child.type === 'VariableDeclaration' ? child.declarations : []))
    .flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
  return scope.inBlock(names, () => {
    const block: Statement[] = [];
    nodes.forEach((child, index) => {
      if (!fallsThrough(block)) scope.refuse(child, 'This statement can never run.');
      const statements = readStatement(scope, child);
      const comment = readStatementComment(child, nodes[index - 1]);
      if (comment && statements[0]) statements[0].comment = comment;
      block.push(...statements);
    });
    return block;
  });
}

function readStatement(scope: Scope, node: Syntax.Statement): Statement[] {
  switch (node.type) {
    case 'EmptyStatement':
      return [];
    case 'BlockStatement':
      return readBlock(scope, node);
    case 'VariableDeclaration':
      if (node.kind !== 'const' && node.kind !== 'let') scope.refuse(node, 'Use `const` or `let`.');
      return node.declarations.map((declarator) => readDeclaration(scope, declarator, node.kind === 'let'));
    case 'ExpressionStatement':
      return [readEffect(scope, node.expression)];
    case 'IfStatement':
      return [readIf(scope, node)];
    case 'ForStatement': {
      const before = new Set(scope.written);
      const loop = scope.inBlock([], () => ({
        ...readLoopHead(scope, node),
        body: readBlock(scope, node.body),
      }));
      scope.written = before;
      return [loop];
    }
    case 'BreakStatement':
      return [{ kind: 'break' }];
    case 'ContinueStatement':
      return [{ kind: 'continue' }];
    case 'ReturnStatement':
      return [readReturn(scope, node, node.argument)];
    default:
      return scope.refuse(node, `${describeSyntax(node)} is outside the kernel subset.`);
  }
}

/** Reads a `return`, or the end of a function, which gives no `argument`. */
export function readReturn(scope: Scope, node: Syntax.Node, argument?: Syntax.Node | null): Statement {
  if (scope.out) {
    if (argument) scope.refuse(argument, 'A kernel that writes to `out` returns nothing.');
    checkWritten(scope, node, scope.out);
    return { kind: 'return', value: scope.out };
  }
  if (!argument) return scope.refuse(node, 'The kernel may end without returning a value.');
  return { kind: 'return', value: readAs(scope, argument, scope.result as ScalarType) };
}

function readDeclaration(scope: Scope, node: Syntax.VariableDeclarator, mutable: boolean): Statement {
  const { id, init } = node;
  if (id.type !== 'Identifier') return scope.refuse(id, 'Destructuring is outside the kernel subset.');
  const type = readType(id.typeAnnotation);
  if (typeof type === 'number' || (id.typeAnnotation && !type)) {
    return scope.refuse(
      id,
      'A local is a number, a boolean or a U32. Declare a vector at the top level, as scratch.',
    );
  }
  if (!init) return scope.refuse(id, `Give \`${id.name}\` a starting value.`);
  const value = type ? readAs(scope, init, type) : readExpression(scope, init);
  const variable = scope.declare(id.name, value.type, mutable);
  if (!mutable) {
    const known = scope.valueOf(value);
    if (known !== undefined) scope.known.set(variable.name, known);
    if (isUnsigned(scope, value)) scope.unsigned.add(variable.name);
  }
  return { kind: 'declare', variable, mutable, value };
}

function readIf(scope: Scope, node: Syntax.IfStatement): Statement {
  const condition = readAs(scope, node.test, 'bool');
  const before = scope.written;
  const outcomes: Set<string>[] = [];
  const [consequent, alternate] = [node.consequent, node.alternate].map((branch) => {
    scope.written = new Set(before);
    const block = branch ? readBlock(scope, branch) : [];
    if (fallsThrough(block)) outcomes.push(scope.written);
    return block;
  });
  scope.written = new Set([...(outcomes[0] ?? [])].filter((key) => outcomes.every((keys) => keys.has(key))));
  return { kind: 'if', condition, consequent, alternate };
}

function readTarget(scope: Scope, node: Syntax.Node): Variable | Member {
  if (node.type === 'MemberExpression') return readMemberTarget(scope, node);
  const local = node.type === 'Identifier' ? scope.local(node) : undefined;
  if (local?.assignable) return local.variable;
  return scope.refuse(
    node,
    "Only a `let`, a parameter or a vector's member can be assigned to, and not a loop's counter.",
  );
}

function readEffect(scope: Scope, node: Syntax.Expression): Statement {
  if (node.type === 'UpdateExpression') {
    const target = readTarget(scope, node.argument);
    const sum = operation(
      'add',
      readAs(scope, node.argument, 'float'),
      literal(node.operator === '++' ? 1 : -1),
    );
    return { kind: 'assign', target, value: sum };
  }
  if (node.type === 'AssignmentExpression') {
    const target = readTarget(scope, node.left);
    const type = target.type as ScalarType;
    const value =
      node.operator === '='
        ? readExpression(scope, node.right, type)
        : readBinary(scope, node, node.operator.slice(0, -1), type);
    markWritten(scope, target);
    return { kind: 'assign', target, value: convert(scope, node.right, value, type) };
  }
  const value = node.type === 'CallExpression' ? readKernelCall(scope, node) : readExpression(scope, node);
  if (node.type !== 'CallExpression' || typeof value.type !== 'number') {
    return scope.refuse(node, 'This value is never used.');
  }
  const out = node.arguments[node.arguments.length - 1];
  const target = readVector(scope, out);
  if (target.type !== value.type)
    scope.refuse(out, `Expected a Vec${value.type} here, not a Vec${target.type}.`);
  markWritten(scope, target);
  return { kind: 'assign', target, value };
}
