import { type JSONPath, visit } from 'jsonc-parser';
import { pointer } from './extras.ts';

/** A file's comments, each with the pointer of the value that it follows on its line, or else of the next one. */
export function findComments(text: string): { path: string; comment: string }[] {
  const found: { path: string; comment: string }[] = [];
  let waiting: string[] = [];
  let last = { line: -1, path: [] as JSONPath };
  const attach = (path: JSONPath, comments: string[]) =>
    found.push(...comments.map((comment) => ({ path: path.reduce<string>(pointer, ''), comment })));

  function onValue(
    _offset: number,
    _length: number,
    line: number,
    _column: number,
    path: () => JSONPath,
  ): void {
    last = { line, path: path() };
    attach(last.path, waiting);
    waiting = [];
  }

  visit(
    text,
    {
      onObjectBegin: onValue,
      onArrayBegin: onValue,
      onLiteralValue: (_value, ...place) => onValue(...place),
      onComment(offset, length, line) {
        const comment = text
          .slice(offset, offset + length)
          .replace(/^\/[/*]+|\*\/$/g, '')
          .trim();
        if (line === last.line) attach(last.path, [comment]);
        else waiting.push(comment);
      },
    },
    { allowTrailingComma: true },
  );
  attach([], waiting);
  return found;
}
