// msdf-atlas-gen's character sets: 'A', 65 or 0x41 for a character, ['A', 'Z'] for a range, "ABC" for a string, and
// @include "other.txt". Commas, semicolons and white space come between them.
import { dirname, resolve } from 'node:path';
import { readBytes } from '../io/bytes.ts';
import { within } from '../io/messages.ts';
import { decodeText } from './decode.ts';

/** A range of code points, or the name of another file. */
type Entry = readonly [first: number, last: number] | string;

const CHARACTER = String.raw`0[xX][\da-fA-F]+\b|\d+\b|'(?:\\.|[^'\\])'`;

/** One entry, or what comes between two. A string is matched only by its opening quote, since it may be very long. */
const TOKEN = new RegExp(
  String.raw`[\s,;]+|(?<one>${CHARACTER})|\[\s*(?<first>${CHARACTER})[\s,;]+(?<last>${CHARACTER})\s*\]|@include\s*"(?<file>[^"\n]+)"|(?<quote>")`,
  'uy',
);

const ESCAPES: Readonly<Record<string, string>> = { 0: '\0', n: '\n', r: '\r', s: ' ', t: '\t' };

const LAST_CODE_POINT = 0x10ffff;

/** The halves of UTF-16's pairs are no characters. */
const isSurrogate = (codePoint: number) => codePoint >= 0xd800 && codePoint <= 0xdfff;

const unescaped = (text: string) =>
  text.replace(/\\(.)/gsu, (_, sign: string) => ESCAPES[sign.toLowerCase()] ?? sign);

function codePointOf(token: string): number {
  return token.startsWith("'") ? (unescaped(token.slice(1, -1)).codePointAt(0) as number) : Number(token);
}

function parse(text: string): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < text.length; ) {
    const fail = (problem: string): never => {
      const found = text.slice(at, at + 24).split(/[\r\n]/)[0];
      throw new SyntaxError(`line ${text.slice(0, at).split(/\r\n?|\n/).length}, at ${found}: ${problem}`);
    };
    TOKEN.lastIndex = at;
    const {
      one,
      first = one,
      last = one,
      file,
      quote,
    } = TOKEN.exec(text)?.groups ??
    fail(
      `expected 'A', 65, 0x41, ['A', 'Z'], "ABC" or @include "file". Give plain text as --characters-file`,
    );
    let end = TOKEN.lastIndex;
    if (file) entries.push(file);
    if (first) {
      const range = [codePointOf(first), codePointOf(last)] as const;
      if (Math.max(...range) > LAST_CODE_POINT) fail('Unicode ends at 0x10FFFF');
      if (range[0] > range[1]) fail('the range ends before it starts');
      entries.push(range);
    }
    if (quote) {
      while (text[end] !== '"')
        end = end < text.length ? end + (text[end] === '\\' ? 2 : 1) : fail('the string is never closed');
      for (const character of new Set(unescaped(text.slice(at + 1, end++)))) {
        const codePoint = character.codePointAt(0) as number;
        entries.push([codePoint, codePoint]);
      }
    }
    at = end;
  }
  return entries;
}

/** The characters of a set, and of those that it includes. */
export async function readCharset(path: string): Promise<string> {
  const ranges: (readonly [number, number])[] = [];
  const seen = new Set<string>();
  async function include(file: string, name: string): Promise<void> {
    if (seen.has(resolve(file))) return;
    seen.add(resolve(file));
    await within(name, async () => {
      for (const entry of parse(decodeText(await readBytes(file)))) {
        if (typeof entry === 'string') await include(resolve(dirname(file), entry), entry);
        else ranges.push(entry);
      }
    });
  }
  await include(path, path);

  let [characters, next] = ['', 0];
  for (const [first, last] of ranges.sort((a, b) => a[0] - b[0])) {
    for (next = Math.max(next, first); next <= last; next++)
      if (!isSurrogate(next)) characters += String.fromCodePoint(next);
  }
  return characters;
}

/** Whether a text is surely a character set, or could be one. A list of numbers or quoted words may be either. */
export function resemblesCharset(text: string): 'surely' | 'perhaps' | undefined {
  let entries: Entry[];
  try {
    entries = parse(text);
  } catch {
    return undefined;
  }
  const hasSyntax = entries.some((entry) => typeof entry === 'string' || entry[0] < entry[1]);
  if (hasSyntax || /^\s*0x/i.test(text)) return 'surely';
  return entries.length > 1 ? 'perhaps' : undefined;
}
