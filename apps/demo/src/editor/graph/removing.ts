// Taking nodes out, and closing the gaps that they leave.

import { disconnectAll, setValue } from './edits.ts';
import {
  type Graph,
  type GraphNode,
  isInput,
  isList,
  isWire,
  listIn,
  lookUp,
  SCENE,
  type Value,
} from './graph.ts';
import { kindOf, ownNameOf } from './kinds.ts';
import { moveInput } from './naming.ts';
import type { Output, Outputs } from './outputs.ts';
import { allNodes } from './sheets.ts';
import { takesMany } from './slots.ts';
import { usesOf } from './wires.ts';

/** Puts some values in the place of a node's wires. Any but the first go only into lists. */
export function replaceUses(graph: Graph, id: string, heirs: readonly Value[]): Graph {
  return usesOf(graph, id).reduceRight((next, { to, path }) => {
    const node = lookUp(next.nodes, to);
    const [name, index] = path;
    if (!takesMany(kindOf(next, node).slots[name])) return setValue(next, to, path, heirs[0]);
    return setValue(next, to, [name], listIn(node.values[name]).toSpliced(index, 1, ...heirs));
  }, graph);
}

/** What takes the place of a node that is removed: a group's layers, or the first operand of an operator or a layer. */
function heirsOf({ values }: GraphNode, { kind }: Output, outputs: Outputs): readonly Value[] {
  if (kind.family === 'group') return listIn(values.of);
  if (kind.group === 'shape' || kind.group === 'value' || kind.family === 'use') return [];
  const heir = values.field ?? (isList(values.of) ? values.of[0] : values.of);
  return isWire(heir) && lookUp(outputs, heir.wire).type === 'field' ? [heir] : [];
}

/** A sheet without some nodes. It leaves their wires alone. */
export function withoutNodes(graph: Graph, gone: ReadonlySet<string>): Graph {
  const kept = <Item>(map: ReadonlyMap<string, Item>) => new Map([...map].filter(([id]) => !gone.has(id)));
  return { ...graph, nodes: kept(graph.nodes), positions: kept(graph.positions) };
}

/** Removes nodes, and the kernels that only they had. */
export function remove(graph: Graph, outputs: Outputs, ids: readonly string[]): Graph {
  const gone = new Set(ids.filter((id) => id !== SCENE));
  if (gone.size === 0) return graph;
  let next = graph;
  for (const id of gone) {
    const heirs = heirsOf(lookUp(next.nodes, id), lookUp(outputs, id), outputs);
    if (heirs.length > 0) next = replaceUses(next, id, heirs);
  }
  for (const id of graph.nodes.keys())
    if (!gone.has(id)) next = disconnectAll(next, outputs, id, (from) => gone.has(from));
  next = withoutNodes(next, gone);
  const shapes = new Map(graph.shapes);
  for (const id of gone) {
    const { kind, name = '' } = lookUp(graph.nodes, id);
    const own = ownNameOf(kind);
    if (own && !allNodes(next).some((node) => ownNameOf(node.kind) === own)) shapes.delete(own);
    if (isInput(kind)) next = moveInput(next, name, undefined);
  }
  return { ...next, shapes };
}
