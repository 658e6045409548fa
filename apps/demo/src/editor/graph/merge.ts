// Copying nodes out of a graph, and into one.

import type { Vec2 } from '@isofield/field';
import { draw } from './adding.ts';
import { adopt } from './components/adopting.ts';
import { disconnectAll, wire } from './edits.ts';
import { framesOf, withFreshIds } from './frames.ts';
import {
  EMPTY_GRAPH,
  freeName,
  type Graph,
  type GraphNode,
  isInput,
  isParam,
  lookUp,
  newId,
  SCENE,
} from './graph.ts';
import { isFreeForInput, USE } from './interface.ts';
import { ownNameOf } from './kinds.ts';
import { hasParam } from './naming.ts';
import { isDrawable, type Outputs } from './outputs.ts';
import { replaceUses, withoutNodes } from './removing.ts';
import { allNodes, componentsIn, wholeOf } from './sheets.ts';
import { takesMany } from './slots.ts';
import { inputsOf, renameWires, toWires, usesOf, wiresIn } from './wires.ts';

/** A drawing of some nodes, with the components and kernels that those need. */
function drawingOf(graph: Graph, part: Graph, needs: Iterable<Pick<GraphNode, 'kind'>>): Graph {
  const all = wholeOf(graph).components;
  const components = new Map(componentsIn(all, needs).map((name) => [name, lookUp(all, name)]));
  const kinds = new Set(allNodes({ ...part, components }).map(({ kind }) => ownNameOf(kind)));
  const shapes = new Map([...graph.shapes].filter(([name]) => kinds.has(name)));
  return { ...part, components, shapes, files: graph.files };
}

/** Some nodes as a graph of their own, whose scene draws those that were drawn and feed none of the others. */
export function extract(graph: Graph, outputs: Outputs, selection: readonly string[]): Graph {
  const ids = selection.filter((id) => id !== SCENE && !isInput(lookUp(graph.nodes, id).kind));
  const cut = ids.reduce(
    (next, id) => disconnectAll(next, outputs, id, (from) => !ids.includes(from)),
    graph,
  );
  const nodes = new Map(ids.map((id) => [id, lookUp(cut.nodes, id)]));
  const used = new Set([...nodes.values()].flatMap((node) => inputsOf(node).map(({ from }) => from)));
  // One whose wire from the cell was cut no longer needs a repeat.
  const needsCell = (id: string): boolean => {
    const output = lookUp(outputs, id);
    const readsIt = !output.inputs.some((input) => input.needsCell);
    return output.needsCell && (readsIt || inputsOf(lookUp(nodes, id)).some(({ from }) => needsCell(from)));
  };
  const drawn = ids.filter(
    (id) => !used.has(id) && isDrawable({ ...lookUp(outputs, id), needsCell: needsCell(id) }),
  );
  nodes.set(SCENE, { kind: SCENE, values: { layers: toWires(drawn) } });
  const positions = new Map([...graph.positions].filter(([id]) => nodes.has(id)));
  const frames = new Map(
    framesOf(graph).filter(([, { members }]) => members.every((id) => ids.includes(id))),
  );
  return drawingOf(graph, { ...EMPTY_GRAPH, nodes, positions, frames }, nodes.values());
}

/** A drawing of nothing, with some components and all that they need. */
export const extractComponents = (graph: Graph, names: readonly string[]): Graph =>
  drawingOf(
    graph,
    EMPTY_GRAPH,
    names.map((name) => ({ kind: USE + name })),
  );

/** `fromSVG` gives this id to each shadow, and `inkOf` knows them by it. */
export const SHADOW_ID = 'filter shadow';

/** A node with a name and an id that no other on a sheet has. */
function newcomerTo(graph: Graph, node: GraphNode): GraphNode {
  const { kind, name, values } = node;
  const others = [...graph.nodes.values()];
  const isTaken = (taken: string) =>
    isParam(kind)
      ? hasParam(graph, taken)
      : isInput(kind)
        ? !isFreeForInput(graph, taken)
        : others.some((other) => other.name === taken);
  const isIdTaken = (taken: string) =>
    taken !== SHADOW_ID && others.some((other) => other.values.id === taken);
  const id = values.id && freeName(String(values.id), isIdTaken);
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
    if (uses.some(({ to }) => copies.has(to)) || isInput(lookUp(graph.nodes, id).kind)) continue;
    const list = uses.find(({ to, path }) => takesMany(lookUp(outputs, to).kind.slots[path[0]]));
    if (list) next = wire(next, copy, list.to, [list.path[0]]);
    else if (isDrawable(lookUp(outputs, id))) next = draw(next, copy);
  }
  return { graph: next, ids: [...copies.values()] };
}

/**
 * Adds all of another graph's nodes, and its layers on top. With a `corner` they keep their arrangement, and
 * without one they are left for `rearrange`.
 */
export function merge(graph: Graph, other: Graph, corner?: Readonly<Vec2>): { graph: Graph; ids: string[] } {
  const { translate, isShared, ...adoption } = adopt(graph, other);
  const sheet = withFreshIds(other);
  const ids = [...sheet.nodes.keys()].filter((id) => id !== SCENE);
  const [nodes, positions] = [new Map(graph.nodes), new Map(graph.positions)];
  const frames = new Map([...graph.frames, ...sheet.frames]);
  let next: Graph = { ...adoption.graph, nodes, positions, frames };
  const origin = [0, 1].map((axis) => Math.min(...ids.map((id) => lookUp(sheet.positions, id)[axis])));
  const twins = new Map<string, string>();

  for (const id of ids) {
    const original = lookUp(sheet.nodes, id);
    const node = translate(original);
    const isTwin = ({ kind, name }: GraphNode) => kind === node.kind && name === node.name;
    const twin = isShared(original) && [...graph.nodes].find(([, own]) => isTwin(own));
    if (twin) twins.set(id, twin[0]);
    nodes.set(id, isShared(original) ? node : newcomerTo(next, node));
    const [x, y] = lookUp(sheet.positions, id);
    if (corner)
      positions.set(id, [Math.round(corner[0] + x - origin[0]), Math.round(corner[1] + y - origin[1])]);
  }
  for (const [id, twin] of twins) next = replaceUses(next, id, toWires([twin]));
  const drawn = wiresIn(lookUp(sheet.nodes, SCENE).values.layers);
  return {
    graph: drawn.reduce(draw, withoutNodes(next, new Set(twins.keys()))),
    ids: ids.filter((id) => !twins.has(id)),
  };
}
