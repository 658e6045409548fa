// The lists of layers that the scene, a group and a component's output hold.
import { setValue } from './edits.ts';
import { type Graph, type GraphNode, lookUp } from './graph.ts';
import { type Outlet, toWires, usesOf, wiresIn } from './wires.ts';

/** The name of the slot in which a node stacks its layers, if it does. */
export function listOfLayers({ kind, values }: GraphNode): string | undefined {
  if (kind === 'group') return 'of';
  return kind === 'scene' || (kind.startsWith('output:') && values.layers) ? 'layers' : undefined;
}

/** From the bottom up. */
export function layersIn(graph: Graph, home: string): string[] {
  const node = lookUp(graph.nodes, home);
  return wiresIn(node.values[listOfLayers(node) ?? '']);
}

export const withLayers = (graph: Graph, home: string, ids: readonly string[]) =>
  setValue(graph, home, [listOfLayers(lookUp(graph.nodes, home)) ?? ''], toWires(ids));

/** Whether a wire goes into a list of layers. */
export const isStacked = (graph: Graph, { to, path }: Outlet) =>
  listOfLayers(lookUp(graph.nodes, to)) === path[0];

/** The layer that a node is drawn in, and the list that has it. Of several, it takes the first. */
export function layerOf(graph: Graph, id: string): { id: string; home: string } | undefined {
  const uses = usesOf(graph, id);
  const home = uses.find((use) => isStacked(graph, use))?.to;
  return home ? { id, home } : uses[0] && layerOf(graph, uses[0].to);
}

/** Puts others where the topmost of some layers is, and takes those out. */
export function replaceLayers(
  graph: Graph,
  home: string,
  old: readonly string[],
  ids: readonly string[],
): Graph {
  const layers = layersIn(graph, home);
  const top = layers.findLastIndex((id) => old.includes(id));
  return withLayers(
    graph,
    home,
    layers.flatMap((id, index) => (index === top ? ids : old.includes(id) ? [] : id)),
  );
}
