// Adding one node, and the plainest ways to wire it in.
import { FORMULA } from './catalogue.ts';
import { setValue, wire } from './edits.ts';
import { firstFormula } from './formula/starts.ts';
import { freeName, type Graph, type GraphNode, isInput, isParam, lookUp, newId, SCENE } from './graph.ts';
import { isFreeForInput } from './interface.ts';
import { firstValues, kindOf } from './kinds.ts';
import { isStacked, listOfLayers } from './layers.ts';
import { hasParam } from './naming.ts';
import { acceptedBy, type WireType } from './slots.ts';
import { upstream, usesOf } from './wires.ts';

/** A graph with a node more. */
export interface Added {
  readonly graph: Graph;
  readonly id: string;
}

/** A node's kind, and whatever it starts with besides that kind's defaults. */
export type Seed = Pick<GraphNode, 'kind'> & Partial<GraphNode>;

/** Puts a new node in a graph. */
export type Place = (graph: Graph, seed: Seed) => Added;

export const COLORS = ['#3b6ff0', '#fb5a4b', '#14b8a6', '#f5b014', '#8b5cf6', '#ec4899'];

/** Adds a node that feeds nothing. A shape gets the next of a few colours, and a loop or keyframes get the time. */
export function add(graph: Graph, given: Seed): Added {
  const seed = given.kind === FORMULA ? { formula: firstFormula('number', true), ...given } : given;
  const id = newId();
  const kind = kindOf(graph, seed);
  if (isInput(kind.id) && !graph.inside)
    throw new Error('Only a component has inputs. The scene has parameters.');
  const shapes = [...graph.nodes.values()].filter((node) => kindOf(graph, node).group === 'shape');
  const color = kind.group === 'shape' && { color: COLORS[shapes.length % COLORS.length] };
  const isTaken = (taken: string) =>
    isParam(kind.id) ? hasParam(graph, taken) : !isFreeForInput(graph, taken);
  const stem = seed.name ?? (kind.gives === 'field' ? 'shape' : kind.name);
  const name = isParam(kind.id) || isInput(kind.id) ? freeName(stem, isTaken) : seed.name;
  const node = { ...seed, name, values: { ...firstValues(kind), ...color, ...seed.values } };
  const grown = { ...graph, nodes: new Map(graph.nodes).set(id, node) };
  if (kind.family !== 'function' || !(kind.slots.period || kind.slots.moment)) return { id, graph: grown };
  const known = [...graph.nodes].find(([, other]) => other.kind === 'time');
  const clock = known ? { id: known[0], graph: grown } : add(grown, { kind: 'time' });
  return { id, graph: wire(clock.graph, clock.id, id, [Object.keys(kind.slots)[0]]) };
}

/** Puts a node on top of the sheet's layers. A component that gives a value has none. */
export const draw = (graph: Graph, id: string): Graph =>
  listOfLayers(lookUp(graph.nodes, SCENE)) ? wire(graph, id, SCENE, ['layers']) : graph;

/** The slots of a node that take a type of wire. */
export function slotsTaking(graph: Graph, id: string, type: WireType | undefined): string[] {
  const { slots } = kindOf(graph, lookUp(graph.nodes, id));
  return Object.keys(slots).filter((name) => type && acceptedBy(slots[name]).includes(type));
}

/** Puts `id` after `operands`: it takes them in, and takes the first one's place wherever that suits. */
export function wrap(graph: Graph, id: string, operands: readonly string[]): Graph {
  const kind = kindOf(graph, lookUp(graph.nodes, id));
  // What feeds the new node goes on reading the operand, or there would be a loop.
  const feeders = upstream(graph, id);
  const uses = usesOf(graph, operands[0]).filter(
    (use) => !feeders.has(use.to) && (kind.family !== 'layer' || isStacked(graph, use)),
  );
  let next = uses.reduce((sum, { to, path }) => setValue(sum, to, path, { wire: id }), graph);
  if (uses.length === 0 && kind.family === 'layer') next = draw(next, id);
  for (const operand of operands.slice(1)) {
    const inLists = usesOf(next, operand).filter(({ path }) => path.length === 2);
    next = inLists.reduceRight((sum, { to, path }) => setValue(sum, to, path, undefined), next);
  }
  const slots = slotsTaking(graph, id, 'field');
  return operands.reduce(
    (sum, operand, index) => wire(sum, operand, id, [slots[Math.min(index, slots.length - 1)]]),
    next,
  );
}

/** The layer that paints a node, made if there is none. */
export function layerFor(graph: Graph, id: string): Added {
  const isLayer = (other: string) => lookUp(graph.nodes, other).kind === 'layer';
  const known = isLayer(id)
    ? id
    : usesOf(graph, id).find(({ to, path }) => isLayer(to) && path[0] !== 'clip')?.to;
  if (known) return { graph, id: known };
  const added = add(graph, { kind: 'layer' });
  return { id: added.id, graph: wrap(added.graph, added.id, [id]) };
}
