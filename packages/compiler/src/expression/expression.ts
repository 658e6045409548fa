import type * as Syntax from '@babel/types';
import type { Color, Expression, Field, Point, Scalar, ValueKind } from '@isofield/field';
import { add, mix } from '@isofield/field/animate';
import { reject } from '@isofield/field/internal/checks';
import { checkColor, ExpressionNode, kindOf } from '@isofield/field/internal/options';
import { build, LineReader } from './reader.ts';
import { nameOf, parseLine, refuse } from './syntax.ts';
import { builtIns } from './vocabulary.ts';

/** What a name in a line may stand for. A field stands for its value. */
export type Binding = Scalar | Point | Color | Field;

/**
 * Builds an expression from a line of arithmetic. The line knows `x`, `y`, `time`, `PI`, the names in `bindings`, and
 * the functions of `@isofield/field/animate` and `@isofield/field/spatial`. Nothing in it is run as JavaScript.
 *
 * @throws {@link ExpressionSourceError}
 * @example formula(expression('sin(x / 9) + cos(y / 9) + k', { k }))
 */
export function expression<Kind extends ValueKind = 'number'>(
  line: string,
  bindings: Readonly<Record<string, Binding>> = {},
): Expression<Kind> {
  if (typeof bindings !== 'object' || !bindings) reject('expression: bindings', 'an object', bindings);
  const root = parseLine(line);
  const value = new LineReader(line, bindings).value(root);
  if (value instanceof ExpressionNode) return value as Expression as Expression<Kind>;
  const kind = kindOf(value) ?? refuse(root, 'A list must be a point, [x, y], or a colour, [r, g, b, a].');
  if (kind === 'color') build(root, checkColor, 'The line', value);
  // A bare value has no function yet, so it gets one that changes nothing.
  return (
    kind === 'color' ? build(root, mix, value, value, 0) : build(root, add, value, 0)
  ) as Expression<Kind>;
}

/** The parts of a node that are values. The names of functions, options and axes are not. */
function partsOf(node: Syntax.Node): readonly (Syntax.Node | null)[] {
  if (node.type === 'MemberExpression') return nameOf(node) === undefined ? [node.object] : [];
  if (node.type === 'CallExpression') return node.arguments;
  if (node.type === 'ArrayExpression') return node.elements;
  if (node.type === 'ObjectExpression') return node.properties;
  if (node.type === 'ObjectProperty') return [node.value];
  if (node.type === 'UnaryExpression') return [node.argument];
  if (node.type === 'ConditionalExpression') return [node.test, node.consequent, node.alternate];
  return node.type === 'BinaryExpression' || node.type === 'LogicalExpression' ? [node.left, node.right] : [];
}

/**
 * The names that a line needs bindings for, in the order of their first use. It checks only the line's grammar.
 *
 * @throws {@link ExpressionSourceError}
 * @example freeNames('sin(x / size) + k') // ['size', 'k']
 */
export function freeNames(line: string): string[] {
  const names = new Set<string>();
  const pending: Syntax.Node[] = [parseLine(line)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'Identifier' && !builtIns().values.has(node.name)) names.add(node.name);
    for (const part of [...partsOf(node)].reverse()) if (part) pending.push(part);
  }
  return [...names];
}
