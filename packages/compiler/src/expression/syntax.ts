import { parseExpression } from '@babel/parser';
import type * as Syntax from '@babel/types';
import { reject } from '@isofield/field/internal/checks';

/** The longest line, in characters. */
const MAX_LENGTH = 100_000;

/** The deepest nesting. A run of sums or of products is one level. */
export const MAX_DEPTH = 256;

/** A line that `expression` can't read, or whose values don't suit its functions. */
export class ExpressionSourceError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'ExpressionSourceError';
  /** Where in the line the fault is, in characters counted from 1. */
  readonly column: number;
  /** The message without the position. */
  readonly reason: string;

  /** The compiler makes these, from a parser's offset, which counts from 0. */
  constructor(offset: number, reason: string) {
    super(`expression: column ${offset + 1}: ${reason}`);
    this.column = offset + 1;
    this.reason = reason;
  }
}

export function refuse(node: Syntax.Node, reason: string): never {
  throw new ExpressionSourceError(node.start ?? 0, reason);
}

/** For the parser's errors whose own words are about JavaScript, by their codes. */
const PLAINER: Readonly<Record<string, string | undefined>> = {
  NumberIdentifier: 'Put `*` between a number and a name, as in `2 * x`. Numbers have no units.',
  UnexpectedTokenUnaryExponentiation: 'Write `-(a ** b)` or `(-a) ** b`, to say which comes first.',
  ParseExpressionEmptyInput: 'The line is empty.',
  ParseExpressionExpectsEOF: 'An operator is missing before this, or it is left over.',
};

export function parseLine(line: string): Syntax.Expression {
  if (typeof line !== 'string') reject('expression: the line', 'a string', line);
  if (line.length > MAX_LENGTH)
    throw new ExpressionSourceError(MAX_LENGTH, `The line is past the limit of ${MAX_LENGTH} characters.`);
  try {
    return parseExpression(line);
  } catch (error) {
    const { message, pos, reasonCode = '' } = error as Error & { pos?: number; reasonCode?: string };
    // Only a stack that overflows has no position.
    if (pos === undefined)
      throw new ExpressionSourceError(
        0,
        'The line is nested too deeply, or has too many operators in a row.',
      );
    const general =
      pos >= line.trimEnd().length
        ? 'The line ends too soon. A value or a closing bracket is missing.'
        : `${message.replace(/\.? \(\d+:\d+\)$/, '')}.`;
    const plainer = line[pos] === '#' ? "Put a colour in quotes, as in `'#ff0000'`." : PLAINER[reasonCode];
    throw new ExpressionSourceError(pos, plainer ?? general);
  }
}

/** The name of a function or a value, with any `Math.` left off. */
export function nameOf(node: Syntax.Node): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression' || node.computed || node.object.type !== 'Identifier')
    return undefined;
  return node.object.name === 'Math' && node.property.type === 'Identifier' ? node.property.name : undefined;
}
