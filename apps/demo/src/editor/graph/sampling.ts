// Adding a node that gives a value, in the light of what is selected. A mask or a pattern paints the selected field.
import { type Added, add, layerFor, slotsTaking } from './adding.ts';
import { setValue, wire } from './edits.ts';
import { type Graph, lookUp } from './graph.ts';
import { kindOf } from './kinds.ts';
import type { Outputs } from './outputs.ts';
import { withoutNodes } from './removing.ts';
import { isRepeat } from './varying.ts';
import { usesOf } from './wires.ts';

/** How far past its edge a field is painted, so that a mask decides the edge and not the layer. */
const MARGIN = 2;
const FIRST_SOFTNESS = 24;

/** Fills a field's layer with a colour wherever a share is 1. */
function fillBy(graph: Graph, share: string, field: string): Graph {
  const layer = layerFor(graph, field);
  const { color } = lookUp(graph.nodes, field).values;
  const values = { a: 'transparent', b: typeof color === 'string' ? color : '#3b6ff0', t: { wire: share } };
  const mix = add(layer.graph, { kind: 'function:mix', values });
  return wire(mix.graph, mix.id, layer.id, ['fill']);
}

/** The mask that is a field's edge already, its layer, and the Round between the field and that. */
function edgeOf(graph: Graph, field: string) {
  const takers = (id: string, slot: string) =>
    usesOf(graph, id).flatMap(({ to, path }) => (path[0] === slot ? to : []));
  for (const round of takers(field, 'of').filter((id) => lookUp(graph.nodes, id).kind === 'round'))
    for (const layer of takers(round, 'field')) {
      const mask = takers(field, 'value').find((id) => takers(id, 'opacity').includes(layer));
      if (mask) return { mask, layer, round };
    }
  return undefined;
}

function grown(graph: Graph, field: string) {
  const layer = layerFor(graph, field);
  const round = add(layer.graph, { kind: 'round', values: { of: { wire: field } } });
  return { graph: wire(round.graph, round.id, layer.id, ['field']), layer: layer.id, round: round.id };
}

/** Makes a mask the opacity of a field's layer, in the place of any that was. */
function edgeBy(before: Graph, mask: string, field: string): Graph {
  const old = edgeOf(before, field);
  const { graph, layer, round } = old ? { ...old, graph: before } : grown(before, field);
  let next = setValue(wire(graph, mask, layer, ['opacity']), round, ['radius'], MARGIN);
  if (old && usesOf(next, old.mask).length === 0) next = withoutNodes(next, new Set([old.mask]));
  if (!kindOf(next, lookUp(next.nodes, mask)).slots.softness) return next;
  // The margin has to grow with the softness.
  const values = { default: FIRST_SOFTNESS, min: 0, unit: 'length' };
  const softness = add(next, { kind: 'param:number', name: 'softness', values });
  return wire(wire(softness.graph, softness.id, mask, ['softness']), softness.id, round, ['radius']);
}

/** Wires a new function to the first selected node that it can read. For a repeat, Random reads the cell. */
export function sample({ graph, id }: Added, outputs: Outputs, selection: readonly string[]): Graph {
  const kind = kindOf(graph, lookUp(graph.nodes, id));
  if (kind.module !== '@isofield/field/spatial') return graph;
  if (kind.name === 'random' && selection.some((other) => isRepeat(lookUp(outputs, other).kind))) {
    const cell = add(graph, { kind: 'function:cell' });
    return wire(cell.graph, cell.id, id, ['seed']);
  }
  const field = selection.find((other) => lookUp(outputs, other).type === 'field');
  const group = kind.function?.group;
  if (field && group === 'pattern' && !kind.slots.value) return fillBy(graph, id, field);
  for (const other of selection) {
    const { type } = lookUp(outputs, other);
    const slot = slotsTaking(graph, id, type).find((name) => !kind.slots[name].optional || name === 'point');
    if (!slot) continue;
    const wired = wire(graph, other, id, [slot]);
    if (type !== 'field' || group !== 'mask') return wired;
    return kind.slots.spacing ? fillBy(wired, id, other) : edgeBy(wired, id, other);
  }
  return graph;
}
