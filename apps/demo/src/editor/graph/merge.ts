// Copying nodes out of a graph, and into one.

import type { Vec2 } from '@isofield/field';
import { isDrawable, type Outputs } from './build.ts';
import { disconnectAll, hasParam, isParam, wire } from './edits.ts';
import {
  EMPTY_GRAPH,
  freeName,
  type Graph,
  type GraphNode,
  isWire,
  listIn,
  lookUp,
  newId,
  SCENE,
  withNode,
} from './graph.ts';
import { ownNameOf } from './kinds.ts';
import { takesMany } from './slots.ts';
import { renameFiles } from './source.ts';
import { inputsOf, renameWires, usesOf } from './wires.ts';

/** Some nodes as a graph of their own, whose scene draws those that were drawn and feed none of the others. */
export function extract(graph: Graph, outputs: Outputs, selection: readonly string[]): Graph {
  const ids = selection.filter((id) => id !== SCENE);
  const cut = ids.reduce(
    (next, id) => disconnectAll(next, outputs, id, (from) => !ids.includes(from)),
    graph,
  );
  const nodes = new Map(ids.map((id) => [id, lookUp(cut.nodes, id)]));
  const used = new Set([...nodes.values()].flatMap((node) => inputsOf(node).map(({ from }) => from)));
  const drawn = ids.filter((id) => !used.has(id) && isDrawable(lookUp(outputs, id)));
  const kinds = [...nodes.values()].map(({ kind }) => ownNameOf(kind));
  nodes.set(SCENE, { kind: SCENE, values: { layers: drawn.map((id) => ({ wire: id })) } });
  return {
    ...EMPTY_GRAPH,
    nodes,
    positions: new Map([...graph.positions].filter(([id]) => nodes.has(id))),
    shapes: new Map([...graph.shapes].filter(([name]) => kinds.includes(name))),
    files: graph.files,
  };
}

/** A node with a name and an id that no other in a graph has. */
function newcomerTo(graph: Graph, node: GraphNode): GraphNode {
  const { kind, name, values } = node;
  const others = [...graph.nodes.values()];
  const isTaken = (taken: string) =>
    isParam(kind) ? hasParam(graph, taken) : others.some((other) => other.name === taken);
  const id =
    values.id && freeName(String(values.id), (taken) => others.some((other) => other.values.id === taken));
  return { ...node, name: name && freeName(name, isTaken), values: { ...values, id } };
}

/** Copies nodes with the wires that feed them. A copy joins the blend that its original is in, or else the scene. */
export function duplicate(graph: Graph, outputs: Outputs, selection: readonly string[]) {
  const copies = new Map(selection.filter((id) => id !== SCENE).map((id) => [id, newId()]));
  if (copies.size === 0) return graph;
  const nodes = new Map(graph.nodes);
  let next: Graph = { ...graph, nodes };
  for (const [id, copy] of copies) {
    const node = lookUp(graph.nodes, id);
    const values = renameWires(node.values, (from) => copies.get(from) ?? from);
    nodes.set(copy, newcomerTo(next, { ...node, values }));
  }
  for (const [id, copy] of copies) {
    const uses = usesOf(graph, id);
    if (uses.some(({ to }) => copies.has(to))) continue;
    const list = uses.find(({ to, path }) => takesMany(lookUp(outputs, to).kind.slots[path[0]]));
    if (list) next = wire(next, copy, list.to, [list.path[0]]);
    else if (isDrawable(lookUp(outputs, id))) next = wire(next, copy, SCENE, ['layers']);
  }
  return { graph: next, ids: [...copies.values()] };
}

const isAlike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Adds the entries of `more` to a map. One whose name is taken by something else gets a new one. */
function mergeNamed<Item>(own: ReadonlyMap<string, Item>, more: ReadonlyMap<string, Item>) {
  const merged = new Map(own);
  const names = new Map<string, string>();
  for (const [name, item] of more) {
    const free = freeName(name, (taken) => merged.has(taken) && !isAlike(merged.get(taken), item));
    if (!merged.has(free)) merged.set(free, item);
    names.set(name, free);
  }
  return { merged, names };
}

/**
 * Adds all of another graph's nodes, and its layers on top. With a `corner` they keep their arrangement, and
 * without one they are left for `rearrange`.
 */
export function merge(graph: Graph, other: Graph, corner?: Readonly<Vec2>): { graph: Graph; ids: string[] } {
  const ids = new Map([...other.nodes.keys()].filter((id) => id !== SCENE).map((id) => [id, newId()]));
  const shapes = mergeNamed(graph.shapes, other.shapes);
  const files = mergeNamed(graph.files, other.files);
  const [nodes, positions] = [new Map(graph.nodes), new Map(graph.positions)];
  const next = { ...graph, nodes, positions, shapes: shapes.merged, files: files.merged };
  const origin = [0, 1].map((axis) =>
    Math.min(...[...ids.keys()].map((id) => lookUp(other.positions, id)[axis])),
  );

  function adopt({ kind, name, values, source, note, isArtwork }: GraphNode): GraphNode {
    const own = ownNameOf(kind);
    return {
      kind: own ? kind.slice(0, -own.length) + shapes.names.get(own) : kind,
      name,
      values: renameWires(values, (from) => lookUp(ids, from)),
      source: source && renameFiles(source, (file) => files.names.get(file) ?? file),
      note,
      ...(isArtwork && { isArtwork }),
    };
  }

  for (const [old, id] of ids) {
    nodes.set(id, newcomerTo(next, adopt(lookUp(other.nodes, old))));
    const [x, y] = lookUp(other.positions, old);
    if (corner)
      positions.set(id, [Math.round(corner[0] + x - origin[0]), Math.round(corner[1] + y - origin[1])]);
  }
  const { values } = lookUp(graph.nodes, SCENE);
  const added = listIn(lookUp(other.nodes, SCENE).values.layers).filter(isWire);
  const layers = [...listIn(values.layers), ...added.map((top) => ({ wire: lookUp(ids, top.wire) }))];
  return { graph: withNode(next, SCENE, { values: { ...values, layers } }), ids: [...ids.values()] };
}
