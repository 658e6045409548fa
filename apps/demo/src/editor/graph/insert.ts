// Adding nodes, wired as whoever adds them most likely wants.

import { acceptedBy, fitToSlot, partsOf, setValue, typeOfValue, wire } from './edits.ts';
import {
  freeName,
  type Graph,
  type GraphNode,
  isInput,
  isList,
  isParam,
  isWire,
  lookUp,
  newId,
  type Path,
  SCENE,
  type Value,
} from './graph.ts';
import { isFreeForInput } from './interface.ts';
import { firstValues, kindOf, slotAt } from './kinds.ts';
import { isStacked, layerOf, layersIn, listOfLayers, replaceLayers, withLayers } from './layers.ts';
import { measureAt, withMeasure } from './measures.ts';
import { hasParam } from './naming.ts';
import type { Outputs } from './outputs.ts';
import type { WireType } from './slots.ts';
import { usesOf, valueAt } from './wires.ts';

/** A graph with a node more. */
export interface Added {
  readonly graph: Graph;
  readonly id: string;
}

/** A node's kind, and whatever it starts with besides that kind's defaults. */
export type Seed = Pick<GraphNode, 'kind'> & Partial<GraphNode>;

/** Puts a new node in a graph. */
export type Place = (graph: Graph, seed: Seed) => Added;

const COLORS = ['#3b6ff0', '#fb5a4b', '#14b8a6', '#f5b014', '#8b5cf6', '#ec4899'];

/** Adds a node that feeds nothing. A shape gets the next of a few colours, and a loop or keyframes get the time. */
export function add(graph: Graph, seed: Seed): Added {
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
function wrap(graph: Graph, id: string, operands: readonly string[]): Graph {
  const kind = kindOf(graph, lookUp(graph.nodes, id));
  const uses = usesOf(graph, operands[0]).filter((use) => kind.family !== 'layer' || isStacked(graph, use));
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

/** Moves the layers that some nodes are drawn in into a group, which takes the place of the topmost. */
function gather(graph: Graph, group: string, selection: readonly string[]): Graph {
  const layers = selection.flatMap((id) => layerOf(graph, id) ?? []);
  if (layers.length === 0) return draw(graph, group);
  const [{ home }] = layers;
  const ids = layersIn(graph, home).filter((id) => layers.some((layer) => layer.id === id));
  return withLayers(replaceLayers(graph, home, ids, [group]), group, ids);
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

/**
 * Adds a node in the light of what is selected. An operator or a layer takes in the selected fields, and a group their
 * layers. Paint and a feather go on their layer. A shape or a use joins a selected blend or group, or else the scene.
 */
export function insert(before: Graph, outputs: Outputs, seed: Seed, selection: readonly string[]): Added {
  const { graph, id } = add(before, seed);
  const kind = kindOf(graph, seed);
  const fields = selection.filter((other) => lookUp(outputs, other).type === 'field');
  const done = (next: Graph) => ({ graph: next, id });
  const isLayer = (other: string) => lookUp(graph.nodes, other).kind === 'layer';
  // Paint is selected once it is added, and the next is meant for the same layer.
  const painted =
    selection.find((other) => fields.includes(other) || isLayer(other)) ??
    selection
      .filter((other) => ['fill', 'effect'].includes(lookUp(outputs, other).kind.family))
      .flatMap((other) => usesOf(graph, other).map(({ to }) => to))
      .find(isLayer);
  if (kind.family === 'input') return done(graph);
  if (kind.family === 'group') return done(gather(graph, id, selection));
  if (painted && kind.family === 'layer' && seed.values?.feather !== undefined) {
    const layer = layerFor(before, painted);
    return { id: layer.id, graph: setValue(layer.graph, layer.id, ['feather'], seed.values.feather) };
  }
  if (kind.family === 'instances') {
    const union = insert(graph, outputs, { kind: 'union', values: { of: [{ wire: id }] } }, []);
    return done(union.graph);
  }
  if (kind.group === 'shape' || (kind.family === 'use' && kind.group !== 'value')) {
    const blend =
      kind.gives === 'field' && fields.find((other) => lookUp(outputs, other).kind.group === 'blend');
    const group = selection.find((other) => lookUp(graph.nodes, other).kind === 'group');
    if (!blend) return done(group ? wire(graph, id, group, ['of']) : draw(graph, id));
    const { node, kind: blendKind } = lookUp(outputs, blend);
    return done(wire(graph, id, blend, [blendKind.slots.with && node.values.of ? 'with' : 'of']));
  }
  if (kind.family === 'field' || kind.family === 'layer') {
    if (fields.length === 0) return done(draw(graph, id));
    return done(wrap(graph, id, kind.group === 'blend' ? fields : fields.slice(0, 1)));
  }
  if (kind.group !== 'paint' || !painted) return done(graph);
  const layer = layerFor(graph, painted);
  return done(wire(layer.graph, id, layer.id, [slotsTaking(layer.graph, layer.id, kind.gives)[0]]));
}

/** A slot's value, if it is all plain numbers or a colour that one parameter can hold. */
export function plainValue(graph: Graph, id: string, path: Path): Value | undefined {
  const node = lookUp(graph.nodes, id);
  const slot = slotAt(kindOf(graph, node), path);
  const value = valueAt(node, path) ?? slot.default ?? (slot.holds === 'color' ? COLORS[0] : undefined);
  const parts = slot.holds === 'numbers' ? partsOf(slot, value) : [];
  if (slot.uniform && parts.every((part) => part === parts[0]))
    return typeof parts[0] === 'number' ? parts[0] : undefined;
  const isPlain = isList(value)
    ? !value.some(isWire) && (value.length === 2 || slot.holds !== 'numbers')
    : typeof value !== 'object';
  return isPlain && value !== undefined && slot.accepts.includes(typeOfValue(value)) ? value : undefined;
}

/** Moves a slot's value into a new parameter. */
export function addParam(graph: Graph, id: string, path: Path, value: Value): Added {
  const { min, max } = slotAt(kindOf(graph, lookUp(graph.nodes, id)), path);
  const { unit, step } = typeOfValue(value) === 'color' ? {} : measureAt(graph, id, path);
  const added = add(graph, {
    kind: `param:${typeOfValue(value)}`,
    name: path[0],
    values: { default: value, unit, step, ...(typeof value === 'number' && { min, max }) },
  });
  return { id: added.id, graph: wire(added.graph, added.id, id, path) };
}

/** Makes a slot swing between its value and another, with three nodes that can then be changed. */
export function addSwing(graph: Graph, id: string, path: Path, value: Value): Added {
  const slot = withMeasure(slotAt(kindOf(graph, lookUp(graph.nodes, id)), path), measureAt(graph, id, path));
  const shifted = (number: number) => {
    const step =
      slot.unit === 'angle' ? Math.PI / 2 : Math.abs(number) / 2 || (slot.unit === 'length' ? 40 : 1);
    return fitToSlot(slot, number === slot.max ? number - step : number + step);
  };
  const otherColor = COLORS[value === COLORS[1] ? 0 : 1];
  const other =
    typeof value === 'number'
      ? shifted(value)
      : isList(value) && value.length === 2
        ? [shifted(Number(value[0])), value[1]]
        : otherColor;
  const swing = add(graph, { kind: 'function:oscillate' });
  const mix = add(swing.graph, {
    kind: 'function:mix',
    values: { a: value, b: other, t: { wire: swing.id } },
  });
  return { id: mix.id, graph: wire(mix.graph, mix.id, id, path) };
}
