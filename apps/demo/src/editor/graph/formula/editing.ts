// Changing what a Formula node says. Its sockets follow its free names, and no value or wire is lost on the way.
import { build } from '../build.ts';
import { retype, typeOfValue } from '../edits.ts';
import { type Formula, type Graph, isWire, lookUp, type Value, withNode } from '../graph.ts';
import { firstValues, wordOf } from '../kinds.ts';
import type { Outputs } from '../outputs.ts';
import type { Slot, WireType } from '../slots.ts';
import { canReturn } from '../wires.ts';
import { appliedIn, apply, nameIn } from './body.ts';
import { kindOfFormula } from './kind.ts';

/** Makes a body of a line of text, given the types of the names that are wired. It throws at a mistake. */
export type Parse = (text: string, wired: ReadonlyMap<string, WireType>) => Value;

/** A line that is only a number or a name still needs a place of its own in a file, which only a function has. */
function asCall(body: Value): Value {
  if (appliedIn(body)) return body;
  const mayBeColor = typeof body === 'string' || nameIn(body, 'input') !== undefined;
  return mayBeColor ? apply('mix', { a: body, b: body, t: 0 }) : apply('add', { a: body, b: [0] });
}

function suits(slot: Slot, value: Value | undefined, outputs: Outputs): boolean {
  const type = isWire(value) ? outputs.get(value.wire)?.type : typeOfValue(value);
  return value !== undefined && type !== undefined && slot.accepts.includes(type);
}

/**
 * Where one name gives way to one other, that takes over its value or wire. Any other that goes is put aside, and has
 * them again when it comes back.
 */
function withFormula(graph: Graph, outputs: Outputs, id: string, formula: Formula): Graph {
  const { values: old } = lookUp(graph.nodes, id);
  const kind = kindOfFormula(formula);
  const lost = Object.entries(graph.lostOptions?.get(id) ?? {});
  const known = { ...Object.fromEntries(lost.filter(([, value]) => canReturn(graph, id, value))), ...old };
  const gone = Object.keys(old).filter((key) => !(key in kind.slots));
  const fresh = Object.keys(kind.slots).filter((key) => !(key in known));
  const given = gone.length === 1 && fresh.length === 1 ? { ...known, [fresh[0]]: old[gone[0]] } : known;
  const kept = Object.entries(kind.slots).flatMap(([key, slot]) =>
    suits(slot, given[key], outputs) ? [[key, given[key]]] : [],
  );
  return {
    ...withNode(graph, id, { formula, values: { ...firstValues(kind), ...Object.fromEntries(kept) } }),
    lostOptions: new Map(graph.lostOptions).set(id, known),
  };
}

/** A new name is a number, unless the formula only makes sense with colours. It throws if it makes none. */
function checked(graph: Graph, outputs: Outputs, id: string): Graph {
  const tried = (next: Graph) => build(next, outputs) && next;
  try {
    return tried(graph);
  } catch (mistake) {
    try {
      return tried(retype(graph, id, 'color'));
    } catch {
      throw mistake;
    }
  }
}

/** Sets a Formula's text. At a mistake it keeps the text and says why, and goes on giving what it gave. */
export function setFormula(graph: Graph, outputs: Outputs, id: string, text: string, parse: Parse): Graph {
  const { node, kind } = lookUp(outputs, id);
  const wired = Object.entries(node.values).flatMap(([key, value]) => {
    const type = isWire(value) && lookUp(outputs, value.wire).type;
    return type ? [[wordOf(kind, key), type] as const] : [];
  });
  try {
    const body = asCall(parse(text, new Map(wired)));
    return checked(withFormula(graph, outputs, id, { text, body }), outputs, id);
  } catch (error) {
    const { formula } = node;
    const mistake = error instanceof Error ? error.message : String(error);
    return withNode(graph, id, { formula: formula && { ...formula, text, mistake } });
  }
}
