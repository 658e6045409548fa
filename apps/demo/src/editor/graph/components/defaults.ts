// The default of a field input that grouping makes, so that a new use shows something.
import { bounds } from '@isofield/field';
import { disconnectAll } from '../edits.ts';
import { type Graph, type GraphNode, lookUp, newId, type Value } from '../graph.ts';
import { fieldOf, type Outputs } from '../outputs.ts';
import { renameWires, upstream } from '../wires.ts';

/** A longer copy would crowd out the component's own nodes. */
const MOST_COPIED = 6;

/** A box that takes up the room of a field, if that has an end. */
function standIn(outputs: Outputs, from: string): GraphNode {
  const field = fieldOf(lookUp(outputs, from));
  const [left, top, right, bottom] = field ? bounds(field).map((end) => Number(end.toPrecision(3))) : [];
  const [size, center] = [
    [right - left, bottom - top],
    [(left + right) / 2, (top + bottom) / 2],
  ];
  return {
    kind: 'box',
    values: size.every((side) => side > 0 && side < 1e18) ? { size, center } : { size: 50 },
  };
}

/** Adds to some nodes a still copy of a field, or a stand-in for one that is much more than a shape. */
export function addDefault(
  graph: Graph,
  outputs: Outputs,
  from: string,
  nodes: Map<string, GraphNode>,
): Value {
  const parts = [...upstream(graph, from)].filter((id) => lookUp(outputs, id).kind.group !== 'value');
  const copies = new Map(parts.map((id) => [id, newId()]));
  const wire = copies.get(from) ?? newId();
  const isPlain = (id: string) => lookUp(outputs, id).kind.family === 'field';
  if (copies.has(from) && parts.length <= MOST_COPIED && parts.every(isPlain)) {
    for (const [id, copy] of copies) {
      const still = disconnectAll(graph, outputs, id, (source) => !copies.has(source));
      const { kind, source, values } = lookUp(still.nodes, id);
      nodes.set(copy, {
        kind,
        source,
        values: { ...renameWires(values, (own) => lookUp(copies, own)), id: undefined },
      });
    }
  } else nodes.set(wire, standIn(outputs, from));
  return { wire };
}
