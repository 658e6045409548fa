import { isList, isObject, type Json } from '../format.ts';

const LINE_WIDTH = 110;
const INDENT = '  ';

/** A file's text: each part on one line if it fits there, and else one entry to a line. */
export function layOut(file: Json): string {
  return `${broken(file, '')}\n`;
}

function entriesOf(value: Json): (readonly [label: string, value: Json])[] {
  if (isList(value)) return value.map((item) => ['', item]);
  return isObject(value)
    ? Object.entries(value).map(([key, item]) => [`${JSON.stringify(key)}: `, item])
    : [];
}

/** The value on one line, unless that is longer than `room`. */
function oneLine(value: Json, room: number): string | undefined {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (isList(value) && value.length > room) return undefined;
  // Fields in a list are easier to read, and to compare between versions, on lines of their own.
  if (
    isList(value) &&
    value.length > 1 &&
    value.some((item) => isObject(item) && ('type' in item || 'field' in item))
  )
    return undefined;
  const parts: string[] = [];
  let left = room - (isList(value) ? 0 : 2);
  for (const [label, item] of entriesOf(value)) {
    const text = oneLine(item, left - label.length - 2);
    if (text === undefined) return undefined;
    left -= label.length + text.length + 2;
    if (left < 0) return undefined;
    parts.push(label + text);
  }
  return isList(value) ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

function broken(value: Json, indent: string): string {
  const inner = indent + INDENT;
  const room = LINE_WIDTH - inner.length - ','.length;
  const lines =
    rowsOf(value, room) ??
    entriesOf(value).map(
      ([label, item]) => label + (oneLine(item, room - label.length) ?? broken(item, inner)),
    );
  const [open, close] = isList(value) ? '[]' : '{}';
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}

const isNumber = (value: Json) => typeof value === 'number';
const isPoint = (value: Json): value is readonly Json[] =>
  isList(value) && value.length === 2 && value.every(isNumber);

/** A list of numbers or of points, with as many to a row as fit. */
function rowsOf(list: Json, room: number): string[] | undefined {
  if (!isList(list)) return undefined;
  if (list.every(isPoint))
    return fillRows(
      list.map(([x, y]) => `[${x}, ${y}]`),
      room,
    );
  if (!list.every(isNumber)) return undefined;
  // Rows hold a multiple of four numbers, so that no point or colour is split between two.
  const fours = Array.from({ length: Math.ceil(list.length / 4) }, (_, index) =>
    list.slice(4 * index, 4 * index + 4).join(', '),
  );
  return fillRows(fours, room);
}

function fillRows(words: readonly string[], room: number): string[] {
  const rows: string[] = [];
  for (const word of words) {
    const last = rows.length - 1;
    if (last >= 0 && rows[last].length + 2 + word.length <= room) rows[last] += `, ${word}`;
    else rows.push(word);
  }
  return rows;
}
