// A wire that does not suit its slot as it is, such as a field for a number, gets the nodes that make it suit.

import { type Graph, type GraphNode, newId, type Value } from './graph.ts';

import type { Output } from './outputs.ts';
import { acceptedBy, type Slot } from './slots.ts';
import { usesOf } from './wires.ts';

/** Nodes in a row, each made from a wire out of the one before. */
type Adapter = readonly ((wire: Value) => GraphNode)[];

/** Whether a node gives a share from 0 to 1, as a noise, a pattern or a mask does. */
const isShare = ({ kind }: Output) => ['noise', 'pattern', 'mask'].includes(kind.function?.group ?? '');

/** What turns a node's result into what a slot takes, if the slot does not take it as it is. */
export function adapterFor(source: Output, slot: Slot): Adapter | undefined {
  const { type, varies } = source;
  const accepted = acceptedBy(slot);
  if (!type || accepted.includes(type)) return undefined;
  if (type === 'field' && accepted.includes('number'))
    return [(field) => ({ kind: 'function:fieldValue', values: { field } })];
  if (type === 'number' && varies && accepted.includes('color'))
    return [(t) => ({ kind: 'function:mix', values: { a: '#1c2333', b: '#ffffff', t } })];
  if (type !== 'number' || !accepted.includes('field')) return undefined;
  const toField = (value: Value) => ({ kind: 'formula', values: { value, color: '#3b6ff0' } });
  // A share is never below 0, so as it is it would have no inside. It is inside where it is over a half.
  const fromHalf = (b: Value) => ({ kind: 'function:subtract', values: { a: 0.5, b } });
  return isShare(source) ? [fromHalf, toField] : [toField];
}

/** The length that a share spans where the slot had none. */
const SOME_LENGTH = 20;

/** A length from 0 to 1 is too short to see, so a share goes between half of the length that was there and all of it. */
export function stretcherFor(source: Output, slot: Slot, old: Value | undefined): Adapter {
  const [length] = [old ?? slot.default].flat();
  const takesNumber = slot.accepts.includes('number') && !slot.accepts.includes('field');
  if (!isShare(source) || slot.unit !== 'length' || !takesNumber) return [];
  const values =
    typeof length === 'number' && length ? { a: length / 2, b: length } : { a: 0, b: SOME_LENGTH };
  return [(t) => ({ kind: 'function:mix', values: { ...values, t } })];
}

/** Adds an adapter's nodes after one, and gives the last. A field has one node for its value, which all share. */
export function adapt(graph: Graph, from: string, adapter: Adapter) {
  return adapter.reduce(
    (last, make) => {
      const node = make({ wire: last.id });
      const isTwin = ({ to }: { to: string }) => last.graph.nodes.get(to)?.kind === node.kind;
      const twin = node.kind === 'function:fieldValue' && usesOf(last.graph, last.id).find(isTwin);
      if (twin) return { graph: last.graph, id: twin.to };
      const id = newId();
      return { id, graph: { ...last.graph, nodes: new Map(last.graph.nodes).set(id, node) } };
    },
    { graph, id: from },
  );
}
