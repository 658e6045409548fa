// The names of nodes. Those of parameters and inputs are what others know them by.
import { type Graph, isInput, isParam, lookUp, mapNodes, withNode } from './graph.ts';
import { isFreeForInput, USE } from './interface.ts';
import { allNodes, openName } from './sheets.ts';

/** Moves what each use of the open component gives an input to another name, or drops it. */
export function moveInput(graph: Graph, from: string, to: string | undefined): Graph {
  const kind = USE + openName(graph);
  return mapNodes(graph, (node) => {
    if (node.kind !== kind) return node;
    const { [from]: value, ...others } = node.values;
    return { ...node, values: to === undefined ? others : { ...others, [to]: value } };
  });
}

export const hasParam = (graph: Graph, name: string) =>
  name === 'time' || allNodes(graph).some((node) => isParam(node.kind) && node.name === name);

export function rename(graph: Graph, id: string, name: string): Graph {
  const node = lookUp(graph.nodes, id);
  if (isParam(node.kind)) {
    if (!name) throw new Error('A parameter needs a name.');
    if (hasParam(graph, name)) throw new Error(`There is already a parameter called “${name}”.`);
  }
  if (!isInput(node.kind)) return withNode(graph, id, { name: name || undefined });
  if (!name) throw new Error('An input needs a name.');
  if (!isFreeForInput(graph, name)) throw new Error(`Each use already has an option called “${name}”.`);
  return moveInput(withNode(graph, id, { name }), node.name ?? '', name);
}
