import type { Node } from '@babel/types';

export interface DocComment {
  /** The prose, with `@param` lines kept as sentences and other tags removed. */
  text: string;
  isKernel: boolean;
  /** The words after each `@vector`. */
  vectors: string[][];
  /** The number after `@lipschitz`. */
  lipschitz?: number;
}

function linesOf(comment: string): string[] {
  return comment.split(/\r?\n/).map((line) => line.replace(/^\s*\*? ?/, '').trimEnd());
}

/** Reads the TSDoc directly above a declaration. */
export function readDocComment(node: Node): DocComment {
  const comment = node.leadingComments?.findLast(
    ({ type, value }) => type === 'CommentBlock' && value[0] === '*',
  );
  const source = linesOf(comment?.value ?? '')
    .join('\n')
    .replace(/\{@link\s+([^}]*)\}/g, '$1');
  const [prose, ...tags] = ` ${source}`.split(/\s@(?=[a-z])/i);
  const named = (name: string) => tags.map((tag) => tag.trim().split(/\s+/)).filter(([tag]) => tag === name);
  const parameters = named('param').map(
    ([, name, ...words]) => `${name}: ${words.join(' ').replace(/^- /, '')}`,
  );
  return {
    text: [prose.trim(), ...parameters].join('\n').trim(),
    isKernel: named('kernel').length > 0,
    vectors: named('vector').map((words) => words.slice(1)),
    lipschitz: named('lipschitz').map(([, number]) => Number(number))[0],
  };
}

/** The comments above a statement, without those that trail the line before or instruct a tool. */
export function readStatementComment(node: Node, previous: Node | undefined): string {
  return (node.leadingComments ?? [])
    .filter(({ loc }) => loc?.start.line !== previous?.loc?.end.line)
    .filter(({ value }) => !/^\s*(biome-ignore|eslint-|@ts-)/.test(value))
    .flatMap(({ value }) => linesOf(value))
    .join('\n')
    .trim();
}
