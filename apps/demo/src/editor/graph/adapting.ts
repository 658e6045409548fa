// A wire between a field and a number gets the node that turns one into the other.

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
