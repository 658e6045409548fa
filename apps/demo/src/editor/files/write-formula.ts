// Functions and formulas as a scene file has them.
import { type Applied, appliedIn, nameIn, writeApplied } from '../graph/formula/body.ts';
import { type Formula, isList, lookUp, type Value } from '../graph/graph.ts';
import { pointer } from './extras.ts';

/** Writes a value at a pointer. */
type Write = (value: Value, path: string) => Value;

export function writeCall(applied: Applied, path: string, write: Write): Value {
  const at = pointer(path, applied.kind.name);
  return writeApplied(applied, (operand, key) => write(operand, key === undefined ? at : pointer(at, key)));
}

/** A sheet's named expressions, and the pointer to them. */
export interface Shelf {
  readonly entries: Map<string, Value>;
  readonly path: string;
  /** A name that nothing else has. */
  claim(stem: string): string;
}

/** A formula's body, with what `writeName` gives for each free name. Its parts go on a shelf, or with none in place. */
export function writeFormula(
  { body, parts = {} }: Formula,
  path: string,
  writeName: (name: string, path: string) => Value,
  shelf?: Shelf,
): Value {
  const names = new Map<string, string>();
  const fill: Write = (json, at) => {
    if (isList(json)) return json.map((one, index) => fill(one, pointer(at, index)));
    const [input, part, applied] = [nameIn(json, 'input'), nameIn(json, 'expression'), appliedIn(json)];
    if (input !== undefined) return writeName(input, at);
    if (part === undefined) return applied ? writeCall(applied, at, fill) : json;
    if (!shelf) return fill(parts[part] ?? 0, at);
    if (!names.has(part)) names.set(part, shelf.claim(part));
    return { expression: lookUp(names, part) };
  };
  const written = fill(body, path);
  // Each part adds those that it names, so that no depth of them overflows the stack.
  for (const [part, name] of names)
    shelf?.entries.set(name, fill(parts[part] ?? 0, pointer(shelf.path, name)));
  return written;
}
