// An expression of a scene file as the line that one would type for it.
import { isList, type Value } from '../graph.ts';
import { type Applied, appliedIn, nameIn, operandsOf } from './body.ts';

const SUM = 1;
const PRODUCT = 2;
const SIGNED = 3;
const ATOM = 4;

const OPERATORS: Record<string, [symbol: string, rank: number]> = {
  add: ['+', SUM],
  subtract: ['-', SUM],
  multiply: ['*', PRODUCT],
  divide: ['/', PRODUCT],
};

/** `x` or `y`, if some JSON is that of the position. */
export function axisIn(json: Value | undefined): string | undefined {
  const { kind, values } = appliedIn(json) ?? {};
  if (kind?.name !== 'xOf' && kind?.name !== 'yOf') return undefined;
  return appliedIn(values?.point)?.kind.name === 'position' ? kind.name[0] : undefined;
}

/** Its optional operands come last, by name. */
function printCall({ kind: { name, slots }, values }: Applied, operands: readonly Value[]): string {
  if (Object.keys(slots).length === 0) return name;
  const options = Object.entries(values).flatMap(([key, value]) =>
    slots[key]?.optional && value !== undefined ? `${key}: ${toLine(value)}` : [],
  );
  const required = operands.slice(0, operands.length - options.length).map((part) => toLine(part));
  return `${name}(${[...required, ...(options.length > 0 ? [`{ ${options.join(', ')} }`] : [])].join(', ')})`;
}

/** Some text, and how tightly it holds together. */
function phrase(json: Value): [text: string, rank: number] {
  if (isList(json)) return [`[${json.map((part) => toLine(part)).join(', ')}]`, ATOM];
  if (typeof json === 'number') return [String(json), json < 0 ? SIGNED : ATOM];
  const applied = appliedIn(json);
  const word = axisIn(json) ?? nameIn(json, 'input') ?? nameIn(json, 'param');
  if (word !== undefined || !applied) return [word ?? JSON.stringify(json), ATOM];
  const { name } = applied.kind;
  const operands = operandsOf(applied).filter((part) => part !== undefined);
  if (name === 'negate') return [`-${toLine(operands[0], ATOM)}`, SIGNED];
  if (!Object.hasOwn(OPERATORS, name)) return [printCall(applied, operands), ATOM];
  const [symbol, rank] = OPERATORS[name];
  const others = operands.slice(1).map((part) => {
    const inner = name === 'add' ? appliedIn(part) : undefined;
    return inner?.kind.name === 'negate'
      ? ` - ${toLine(inner.values.value ?? 0, rank + 1)}`
      : ` ${symbol} ${toLine(part, rank + 1)}`;
  });
  return [toLine(operands[0], rank) + others.join(''), rank];
}

/** It is in brackets if it holds together less tightly than `least`. */
export function toLine(json: Value, least = SUM): string {
  const [text, rank] = phrase(json);
  return rank < least ? `(${text})` : text;
}
