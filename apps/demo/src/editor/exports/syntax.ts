// Values and calls as source text, each on one line where it fits.
import { fromUint8Array } from 'js-base64';

const LINE_WIDTH = 90;

/** What JavaScript keeps for itself, and the globals that printed code relies on. */
export const RESERVED =
  `arguments atob await break case catch class const continue debugger default delete do else enum
eval export extends false finally for function if implements import in instanceof interface let new null package private
protected public return static super switch this throw true try typeof undefined var void while with yield`.split(
    /\s/,
  );

export const isIdentifier = (text: string) => /^[A-Za-z]\w*$/.test(text);

/** An import or a constant. Its text is settled once all names are known. */
export class Name {
  constructor(public text: string) {}
}

export class Call {
  constructor(
    readonly callee: Name,
    readonly args: readonly unknown[],
  ) {}
}

/** A component's function: its inputs, its constants and what it returns. */
export class Arrow {
  constructor(
    readonly inputs: Readonly<Record<string, Name>>,
    readonly constants: readonly (readonly [Name, unknown])[],
    readonly result: unknown,
  ) {}
}

type Item = readonly [prefix: string, value: unknown];

/** Something in brackets. */
interface Bracketed {
  readonly open: string;
  readonly close: string;
  readonly items: readonly Item[];
}

const quote = (text: string) =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
const itemsOf = (list: readonly unknown[]) => list.map((value): Item => ['', value]);

function toGroup(value: unknown): Bracketed | string {
  if (value instanceof Name) return value.text;
  if (value instanceof Call) return { open: `${value.callee.text}(`, close: ')', items: itemsOf(value.args) };
  if (value instanceof Uint8Array)
    return `Uint8Array.from(atob('${fromUint8Array(value)}'), (byte) => byte.charCodeAt(0))`;
  if (value instanceof Uint16Array)
    return { open: 'new Uint16Array([', close: '])', items: itemsOf([...value]) };
  if (value instanceof Float32Array) {
    const numbers = Array.from(value, (number) =>
      Number(number.toPrecision(Math.fround(Number(number.toPrecision(6))) === number ? 6 : 9)),
    );
    return { open: 'new Float32Array([', close: '])', items: itemsOf(numbers) };
  }
  if (Array.isArray(value)) return { open: '[', close: ']', items: itemsOf(value) };
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const items = Object.entries(value).map(
    ([key, part]): Item => [
      part instanceof Name && part.text === key ? '' : `${isIdentifier(key) ? key : `[${quote(key)}]`}: `,
      part,
    ],
  );
  return items.length > 0 ? { open: '{ ', close: ' }', items } : '{}';
}

/** Gives up as soon as the line is too long, so that a large outline is not written out at each level. */
function oneLine(value: unknown, room: number): string | undefined {
  if (value instanceof Arrow) return undefined;
  const group = toGroup(value);
  if (typeof group === 'string') return group;
  let text = group.open;
  for (const [index, [prefix, part]] of group.items.entries()) {
    const printed = oneLine(part, room - text.length);
    if (printed === undefined || text.length + printed.length > room) return undefined;
    text += (index > 0 ? ', ' : '') + prefix + printed;
  }
  return text.length + group.close.length <= room ? text + group.close : undefined;
}

const isNumeric = (value: unknown): boolean =>
  typeof value === 'number' || (Array.isArray(value) && value.every(isNumeric));

function printArrow(prefix: string, { inputs, constants, result }: Arrow, indent: string): string {
  const head =
    Object.keys(inputs).length > 0 ? `${print(`${prefix}(`, inputs, indent)}) =>` : `${prefix}() =>`;
  const inner = `${indent}  `;
  if (constants.length === 0) return `${head}\n${inner}${print('', result, inner)}`;
  const lines = [
    ...constants.map(([name, value]) => print(`const ${name.text} = `, value, inner)),
    print('return ', result, inner),
  ];
  return `${head} {\n${lines.map((line) => `${inner}${line};\n`).join('')}${indent}}`;
}

/** `prefix`, and then a value. */
export function print(prefix: string, value: unknown, indent = ''): string {
  if (value instanceof Arrow) return printArrow(prefix, value, indent);
  const group = toGroup(value);
  const line = oneLine(value, LINE_WIDTH - indent.length - prefix.length);
  if (typeof group === 'string' || line !== undefined) return prefix + line;
  const { open, close, items } = group;
  const [only] = items.map(([, part]) => part);
  if (value instanceof Call && items.length === 1 && !(only instanceof Call))
    return print(prefix + open, only, indent) + close;
  const inner = `${indent}  `;
  const isPacked = items.every(([key, part]) => !key && isNumeric(part));
  const lines: string[] = [];
  for (const item of items) {
    const text = `${print(...item, inner)},`;
    const fits =
      isPacked &&
      lines.length > 0 &&
      inner.length + lines[lines.length - 1].length + text.length < LINE_WIDTH;
    lines.push(fits ? `${lines.pop()} ${text}` : text);
  }
  return `${prefix}${open.trim()}\n${lines.map((text) => `${inner}${text}\n`).join('')}${indent}${close.trim()}`;
}
