// How functions and formulas call the packages.
import { type Caller, nothing } from '../caller.ts';
import type { Kind } from '../catalogue.ts';
import { type Formula, isList, type Value } from '../graph.ts';
import { appliedIn, nameIn, socketOf } from './body.ts';

type Options = Record<string, unknown>;

/** Calls nested this deep in a long formula get a constant in exported code. */
const DEEPEST = 8;

/** A function takes its required operands in order, and then any others by name. A source is no function. */
export function callFunction({ name, module, slots }: Kind, options: Options, caller: Caller): unknown {
  const callee = caller.exported(module ?? '@isofield/field/animate', name);
  const keys = Object.keys(slots);
  if (keys.length === 0) return callee;
  const operands = keys
    .filter((key) => !slots[key].optional)
    .flatMap((key) => (slots[key].holds === 'list' ? options[key] : [options[key] ?? nothing(caller)]));
  const named = Object.entries(options).filter(([key, value]) => slots[key].optional && value !== undefined);
  return caller.call(callee, ...operands, ...(named.length > 0 ? [Object.fromEntries(named)] : []));
}

export function callFormula(
  { body, parts = {}, isLong }: Formula,
  sockets: Options,
  caller: Caller,
): unknown {
  const made = new Map<string, unknown>();

  function makePart(name: string): unknown {
    if (!made.has(name)) made.set(name, caller.keep(name, make(parts[name], 0)));
    return made.get(name);
  }

  function make(json: Value | undefined, depth: number): unknown {
    if (isList(json)) return json.map((part) => make(part, depth));
    if (typeof json !== 'object') return json;
    const [input, part, applied] = [nameIn(json, 'input'), nameIn(json, 'expression'), appliedIn(json)];
    if (input !== undefined) return sockets[socketOf(input)] ?? nothing(caller);
    if (part !== undefined) return makePart(part);
    if (!applied) return caller.exported('@isofield/field/animate', 'time');
    const options: Options = {};
    for (const key in applied.values) options[key] = make(applied.values[key], depth + 1);
    const call = callFunction(applied.kind, options, caller);
    return isLong && depth % DEEPEST === DEEPEST - 1 ? caller.keep('part', call) : call;
  }

  // Each comes after those that it uses, so none is made from deep within another.
  for (const name in parts) makePart(name);
  return make(body, 0);
}
