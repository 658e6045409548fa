// A Formula node holds an expression as a scene file has one, with `{ input: name }` for each free name. So it is built,
// saved and opened with no parser, which only an edit of its text needs.
import { BUILT_IN, type Kind } from '../catalogue.ts';
import { type Formula, isList, isRecord, listIn, lookUp, type Value, type Values } from '../graph.ts';

/** A function, and what it is given in each of its slots. */
export interface Applied {
  readonly kind: Kind;
  readonly values: Values;
}

/** The function that some JSON calls, if it calls one. */
export function appliedIn(json: Value | undefined): Applied | undefined {
  const [entry, another] = isRecord(json) ? Object.entries(json) : [];
  const kind = entry && !another ? BUILT_IN.get(`function:${entry[0]}`) : undefined;
  if (!kind) return undefined;
  const [given, slots] = [entry[1], Object.entries(kind.slots)];
  if (kind.function?.named) return { kind, values: isRecord(given) ? given : {} };
  const operands = slots.length === 1 ? [given] : listIn(given);
  const values = slots.map(([name, { holds }], at) => [
    name,
    holds === 'list' ? operands.slice(at) : operands[at],
  ]);
  return { kind, values: Object.fromEntries(values) };
}

/** What a function is given, in order. One that is left out is undefined. */
export const operandsOf = ({ kind, values }: Applied): (Value | undefined)[] =>
  Object.entries(kind.slots).flatMap<Value | undefined>(([name, { holds }]) =>
    holds === 'list' ? listIn(values[name]) : [values[name]],
  );

/** The JSON of a call. `write` gets each operand, and the key or index that it goes under, if any. */
export function writeApplied(
  applied: Applied,
  write: (operand: Value, key?: string | number) => Value = (operand) => operand,
): Values {
  const { name, slots, function: declared } = applied.kind;
  const operands = operandsOf(applied);
  const names = Object.keys(slots);
  if (!declared?.named) {
    const [only = 0] = operands;
    return { [name]: names.length === 1 ? write(only) : operands.map((one = 0, at) => write(one, at)) };
  }
  const given = names.flatMap((key, at) =>
    operands[at] === undefined ? [] : [[key, write(operands[at], key)]],
  );
  return { [name]: Object.fromEntries(given) };
}

export const apply = (name: string, values: Values = {}) =>
  writeApplied({ kind: lookUp(BUILT_IN, `function:${name}`), values });

/** The name under a key of JSON such as `{ input: name }`. */
export function nameIn(json: Value | undefined, key: 'input' | 'param' | 'expression'): string | undefined {
  const name = isRecord(json) && json.type === undefined ? json[key] : undefined;
  return typeof name === 'string' ? name : undefined;
}

/** All the JSON of a formula, from the outside in. Each of its named parts comes once. */
export function piecesOf({ body, parts = {} }: Formula): Value[] {
  const pieces: Value[] = [];
  function enter(json: Value | undefined): void {
    if (json === undefined) return;
    pieces.push(json);
    for (const part of isList(json) ? json : Object.values(appliedIn(json)?.values ?? {})) enter(part);
  }
  for (const json of [body, ...Object.values(parts)]) enter(json);
  return pieces;
}

/** A formula's free names, once for each time that it reads one. */
export const namesIn = (formula: Formula) => piecesOf(formula).flatMap((json) => nameIn(json, 'input') ?? []);

/** The slot of a free name. Its mark keeps names such as `id` and `color` from what those mean on other nodes. */
export const socketOf = (name: string) => `$${name}`;
