// Adding and ordering the inputs of the open component.

import type { Added } from '../adding.ts';
import { BUILT_IN } from '../catalogue.ts';
import { fitToSlot, typeOfValue, wire, writtenValue } from '../edits.ts';
import {
  freeName,
  type Graph,
  type GraphNode,
  isWire,
  lookUp,
  newId,
  type Path,
  type Values,
} from '../graph.ts';
import { plainValue } from '../insert.ts';
import { INPUT_TYPES, inputNodes, isFreeForInput, LONGEST_NAME } from '../interface.ts';
import { firstValues, kindOf, slotAt, wordOf } from '../kinds.ts';
import { measureAt } from '../measures.ts';
import type { Outputs } from '../outputs.ts';
import { acceptedBy, type WireType } from '../slots.ts';
import { valueAt } from '../wires.ts';

/** Words for the options whose own names are taken, or say nothing outside their node. */
const STEMS = new Map(
  Object.entries({
    center: 'position',
    rotation: 'angle',
    k: 'blend',
    of: 'shape',
    with: 'shape',
    field: 'shape',
    layers: 'shape',
  }),
);

/** A name for an input that feeds a slot. One for a part of a point ends in its axis. */
export function stemFor(graph: Graph, id: string, [name, ...parts]: Path): string {
  const kind = kindOf(graph, lookUp(graph.nodes, id));
  const stem =
    STEMS.get(name) ?? (kind.family === 'function' && name.length === 1 ? 'value' : wordOf(kind, name));
  return stem + (kind.slots[name].holds === 'numbers' ? (['X', 'Y'][parts[0]] ?? '') : '');
}

/** The node of an input, under a name that is free among some nodes. */
export function newInput(nodes: Graph['nodes'], type: WireType, stem: string, values: Values): GraphNode {
  const name = freeName(stem.slice(0, LONGEST_NAME - 4), (taken) => !isFreeForInput({ nodes }, taken));
  return {
    kind: `input:${type}`,
    name,
    values: { ...firstValues(lookUp(BUILT_IN, `input:${type}`)), ...values },
  };
}

/** Adds an input for a slot, with the slot's value, unit, range and step. The shape in a field's slot is its default. */
export function addInput(graph: Graph, outputs: Outputs, id: string, path: Path): Added {
  const node = lookUp(graph.nodes, id);
  const slot = slotAt(kindOf(graph, node), path);
  const old = valueAt(node, path);
  const source = isWire(old) ? lookUp(outputs, old.wire) : undefined;
  const value = source ? undefined : plainValue(graph, id, path);
  const wanted = source?.type ?? (value === undefined ? undefined : typeOfValue(value));
  const type = [wanted, ...acceptedBy(slot)].find((one) => one && INPUT_TYPES.includes(one));
  if (!type)
    throw new Error(`An input is a number, a point, a colour or a field, and ${slot.label} takes none.`);

  const measure = type === 'number' || type === 'point' ? measureAt(graph, id, path) : {};
  const start =
    type !== wanted ? undefined : type === 'field' ? old : source ? writtenValue(source, slot) : value;
  const { default: typical } = firstValues(lookUp(BUILT_IN, `input:${type}`));
  const first = start ?? typical;
  const values = { ...measure, default: typeof first === 'number' ? fitToSlot(measure, first) : first };
  const input = newId();
  const nodes = new Map(graph.nodes).set(
    input,
    newInput(graph.nodes, type, stemFor(graph, id, path), values),
  );
  return { id: input, graph: wire({ ...graph, nodes }, input, id, path) };
}

/** Swaps an input with the one before it. Uses know inputs by name, so their wires stay. */
export function moveInputUp(graph: Graph, id: string): Graph {
  const ids = inputNodes(graph).map(([own]) => own);
  const before = ids[ids.indexOf(id) - 1];
  if (!before) return graph;
  const order = Array.from(graph.nodes.keys(), (own) => (own === id ? before : own === before ? id : own));
  return { ...graph, nodes: new Map(order.map((own) => [own, lookUp(graph.nodes, own)])) };
}
