// Takes in the components, kernels and files of another drawing. What this one has already is shared, and anything
// else whose name is taken gets a new one.

import { withFreshIds } from '../frames.ts';
import { freeName, type Graph, type GraphNode, isParam, lookUp, SCENE, type Sheet } from '../graph.ts';
import { inputNodes, LONGEST_NAME, USE, usedName } from '../interface.ts';
import { ownNameOf } from '../kinds.ts';
import { hasParam } from '../naming.ts';
import { allNodes, componentsIn, wholeOf } from '../sheets.ts';
import { renameFiles } from '../source.ts';
import { renameWires, upstream } from '../wires.ts';
import { isBuiltInType } from './definitions.ts';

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

/** What a component takes and does, apart from how it is arranged. */
function meaningOf({ nodes, ...sheet }: Sheet): unknown {
  const sorted = Array.from(nodes, ([id, node]): [string, GraphNode] => {
    const given = Object.entries(node.values).filter(([, value]) => value !== undefined);
    return [id, { ...node, values: Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1))) }];
  });
  const plain = { ...sheet, nodes: new Map(sorted) };
  const order = new Set<string>();
  for (const id of [...inputNodes(plain).map(([input]) => input), SCENE]) upstream(plain, id, order);
  const numbers = new Map(Array.from(order, (id, index) => [id, `${index}`]));
  return Array.from(order, (id) => {
    const { kind, name, values, formula } = lookUp(plain.nodes, id);
    const isNamed = /^(param|input):/.test(kind);
    return [
      kind,
      isNamed && name,
      formula?.body,
      formula?.parts,
      renameWires(values, (from) => lookUp(numbers, from)),
    ];
  });
}

export interface Adoption {
  readonly graph: Graph;
  /** A node of the other drawing, under this one's names. */
  translate(node: GraphNode): GraphNode;
  /** Whether a parameter of the other drawing is used within its components. */
  isShared(node: GraphNode): boolean;
}

export function adopt(graph: Graph, other: Graph): Adoption {
  const shapes = mergeNamed(graph.shapes, other.shapes);
  const files = mergeNamed(graph.files, other.files);
  const names = new Map<string, string>();

  // A component's parameters are the scene's, so it follows one of the same name and kind that is here already.
  const present = allNodes(graph);
  const params = new Map<string | undefined, GraphNode>();
  for (const { nodes } of other.components.values()) {
    for (const node of nodes.values()) {
      if (!isParam(node.kind) || params.has(node.name)) continue;
      const isTaken = (name: string) =>
        hasParam(graph, name) || (name !== node.name && hasParam(other, name));
      const twin = present.find(({ kind, name }) => kind === node.kind && name === node.name);
      params.set(node.name, twin ?? { ...node, name: freeName(node.name ?? '', isTaken) });
    }
  }

  function translate(node: GraphNode): GraphNode {
    const { kind, source } = node;
    const [own, used] = [ownNameOf(kind), usedName(kind)];
    if (isParam(kind)) return params.get(node.name) ?? node;
    return {
      ...node,
      kind: used
        ? USE + lookUp(names, used)
        : own
          ? kind.slice(0, -own.length) + shapes.names.get(own)
          : kind,
      source: source && renameFiles(source, (file) => files.names.get(file) ?? file),
    };
  }

  const components = new Map(wholeOf(graph).components);
  const uses = Array.from(other.components.keys(), (name) => ({ kind: USE + name }));
  for (const name of componentsIn(other.components, uses)) {
    const fresh = withFreshIds(lookUp(other.components, name));
    const sheet = {
      ...fresh,
      nodes: new Map(Array.from(fresh.nodes, ([id, node]) => [id, translate(node)])),
    };
    const meaning = meaningOf(sheet);
    const isTaken = (taken: string) =>
      components.has(taken)
        ? !isAlike(meaningOf(lookUp(components, taken)), meaning)
        : shapes.merged.has(taken) || isBuiltInType(taken);
    const free = isTaken(name) ? freeName(name.slice(0, LONGEST_NAME - 4), isTaken) : name;
    if (!components.has(free)) components.set(free, sheet);
    names.set(name, free);
  }
  return {
    graph: { ...graph, components, shapes: shapes.merged, files: files.merged },
    translate,
    isShared: ({ kind, name }) => isParam(kind) && params.has(name),
  };
}
