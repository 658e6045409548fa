import { show } from '@isofield/field/internal/checks';
import { MAX_DEPTH, MAX_NODES } from '@isofield/field/internal/options';
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { type Position, SceneFileError } from '../error.ts';
import type { Json } from '../format.ts';

/** Each level of operators takes an object and a list. The parser recurses, so this also guards the stack. */
const MAX_BRACKET_DEPTH = 2 * MAX_DEPTH + 16;
/** Bounds the memory that a file can take before its nodes are counted. */
const MAX_BRACKETS = 5 * MAX_NODES;

const LENIENCE = { allowTrailingComma: true };

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'a number',
  UnexpectedEndOfNumber: 'a digit after the point or the exponent',
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma or a closing bracket',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
  UnexpectedEndOfComment: 'a */ to close the comment',
  UnexpectedEndOfString: 'a closing quote on the same line',
  InvalidUnicode: 'four hexadecimal digits after \\u',
  InvalidEscapeCharacter: 'each backslash to be doubled',
  InvalidCharacter: 'a string without tabs or control characters',
};

const positionOf = (line: number, character: number): Position => ({ line: line + 1, column: character + 1 });

/** Parses JSON that may have comments and trailing commas. Its objects inherit nothing, so any key is safe. */
export function parseJson(text: string): Json {
  // Objects made from a null prototype directly are several times larger.
  const nothing = Object.create(null);
  const document: Json[] = [];
  const open: (Json[] | Record<string, Json>)[] = [document];
  let key = '';
  let brackets = 0;

  function add(value: Json): void {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  }

  function begin(container: Json[] | Record<string, Json>, line: number, character: number): void {
    add(container);
    open.push(container);
    const excess =
      (open.length > MAX_BRACKET_DEPTH &&
        `Nesting is past the limit of ${MAX_DEPTH} levels. Write a long fold as one list`) ||
      (++brackets > MAX_BRACKETS && `The file is past the limit of ${MAX_BRACKETS} objects and lists`);
    if (excess) throw new SceneFileError(excess, positionOf(line, character));
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, character) => begin(Object.create(nothing), line, character),
      onArrayBegin: (_offset, _length, line, character) => begin([], line, character),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, character, pathOfObject) {
        key = name;
        if (!(name in open[open.length - 1])) return;
        const problem = `The key ${show(name)} appears twice in one object`;
        throw new SceneFileError(problem, positionOf(line, character), [...pathOfObject(), name]);
      },
      onError(code, offset, length, line, character) {
        const problem = syntaxProblem(
          EXPECTED[printParseErrorCode(code)],
          text.slice(offset, offset + length),
        );
        throw new SceneFileError(`Not valid JSON: ${problem}`, positionOf(line, character));
      },
    },
    LENIENCE,
  );
  return document[0];
}

function syntaxProblem(expected: string | undefined, token: string): string {
  const found = token ? show(token.replace(/^"|"$/g, '')) : 'the end of the file';
  if (expected) return `expected ${expected}, but found ${found}`;
  if (token.startsWith('```')) return 'found a Markdown fence. Remove the lines of backticks';
  if (token.startsWith('<')) return `found ${found}, as in a web page or an SVG file`;
  if (/^[\p{C}\p{Z}]/u.test(token)) {
    const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `found the invisible character U+${code}`;
  }
  return /^([-−+.%°]|NaN|Infinity|(px|mm|deg)$)/.test(token)
    ? `found ${found}. Numbers are finite, and written as in 5, -5 and 0.5`
    : `found ${found}. Keys and strings take straight double quotes`;
}

/** Where the value at a path starts. For a value that is missing, where the object that lacks it does. */
export function locate(text: string, path: JSONPath): Position {
  let position = positionOf(0, 0);
  function onValue(line: number, character: number, here: JSONPath): boolean {
    const isOnTheWay = here.every((key, depth) => key === path[depth]);
    if (isOnTheWay) position = positionOf(line, character);
    return isOnTheWay;
  }
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, character, here) => onValue(line, character, here()),
      onArrayBegin: (_offset, _length, line, character, here) => onValue(line, character, here()),
      onLiteralValue: (_value, _offset, _length, line, character, here) => onValue(line, character, here()),
      // Without these, the parser never resumes after a part that it was told to skip.
      onObjectEnd() {},
      onArrayEnd() {},
    },
    LENIENCE,
  );
  return position;
}
