import type * as Syntax from '@babel/types';
import type { Type } from '@isofield/field/internal/graph';

const NAMED_TYPES = new Map<string, Type>([
  ['U32', 'uint'],
  ['Vec2', 2],
  ['Vec3', 3],
  ['Vec4', 4],
]);

/** The type that an annotation names, if the subset has it. */
export function readType(node: Syntax.Node | null | undefined): Type | undefined {
  if (node?.type === 'TSTypeAnnotation') return readType(node.typeAnnotation);
  if (node?.type === 'TSNumberKeyword') return 'float';
  if (node?.type === 'TSBooleanKeyword') return 'bool';
  if (node?.type !== 'TSTypeReference' || node.typeName.type !== 'Identifier') return undefined;
  return NAMED_TYPES.get(node.typeName.name);
}

/** A node's kind in words, to open a sentence: `WhileStatement` is "A while statement". */
export function describeSyntax(node: Syntax.Node): string {
  const words = node.type
    .replace(/^TS/, '')
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `${/^[aeiou]/.test(words) ? 'An' : 'A'} ${words}`;
}
