// Adding nodes, wired as whoever adds them most likely wants.

import { adapt, stretcherFor } from './adapting.ts';
import { type Added, add, COLORS, draw, layerFor, type Seed, slotsTaking, wrap } from './adding.ts';
import { FORMULA } from './catalogue.ts';
import { fitToSlot, partsOf, typeOfValue, wire } from './edits.ts';
import { FEEDS } from './formula/starts.ts';
import { type Graph, isList, isWire, lookUp, type Path, type Value } from './graph.ts';
import { kindOf, slotAt, wordOf } from './kinds.ts';
import { layerOf, layersIn, replaceLayers, withLayers } from './layers.ts';
import { measureAt, withMeasure } from './measures.ts';
import type { Outputs } from './outputs.ts';
import { sample } from './sampling.ts';
import { coverField, showTexture, TEXTURE } from './textures.ts';
import { usesOf, valueAt } from './wires.ts';

/** Moves the layers that some nodes are drawn in into a group, which takes the place of the topmost. */
function gather(graph: Graph, group: string, selection: readonly string[]): Graph {
  const layers = selection.flatMap((id) => layerOf(graph, id) ?? []);
  if (layers.length === 0) return draw(graph, group);
  const [{ home }] = layers;
  const ids = layersIn(graph, home).filter((id) => layers.some((layer) => layer.id === id));
  return withLayers(replaceLayers(graph, home, ids, [group]), group, ids);
}

/** Adds a node. One that needs a value that varies gets the selected one, or else a formula to start from. */
function addFed(graph: Graph, outputs: Outputs, seed: Seed, selection: readonly string[]): Added {
  const added = add(graph, seed);
  const [option, formula] = FEEDS[seed.kind] ?? [];
  if (!option || seed.values?.[option] !== undefined) return added;
  const slot = kindOf(graph, seed).slots[option];
  const chosen = selection.find((other) => lookUp(outputs, other).type === slot.accepts[0]);
  const feeder = chosen
    ? adapt(added.graph, chosen, stretcherFor(lookUp(outputs, chosen), slot, 0))
    : add(added.graph, { kind: FORMULA, formula });
  return { id: added.id, graph: wire(feeder.graph, feeder.id, added.id, [option]) };
}

/**
 * Adds a node in the light of what is selected. An operator or a layer takes in the selected fields, and a group their
 * layers. Paint goes on their layer. A shape or a use joins a selected blend or group, or else the scene.
 */
export function insert(before: Graph, outputs: Outputs, seed: Seed, selection: readonly string[]): Added {
  const { graph, id } = addFed(before, outputs, seed, selection);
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
  if (kind.id === TEXTURE) return done(showTexture({ graph, id }, outputs, selection, painted));
  if (kind.family === 'function') return done(sample({ graph, id }, outputs, selection));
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
  const wired = wire(layer.graph, id, layer.id, [slotsTaking(layer.graph, layer.id, kind.gives)[0]]);
  return done(coverField(wired, outputs, id));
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
    name: wordOf(kindOf(graph, lookUp(graph.nodes, id)), path[0]),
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
