// A texture is a parameter that holds a picture. The drawing keeps the one that shows until code supplies another.
import { type Added, add, layerFor } from './adding.ts';
import { wire } from './edits.ts';
import { type Graph, isWire, lookUp } from './graph.ts';
import { kindOf } from './kinds.ts';

export const TEXTURE = 'param:texture';

/** The slot of a node that takes a picture, if it has one. */
export function imageSlotOf(graph: Graph, id: string): string | undefined {
  const { slots } = kindOf(graph, lookUp(graph.nodes, id));
  return Object.keys(slots).find((name) => slots[name].holds === 'image');
}

/** Where a picture that is meant for a node goes: in its slot, or in the texture that is wired to that. */
export function homeOfPicture(graph: Graph, id: string): { id: string; slot: string } | undefined {
  const slot = imageSlotOf(graph, id);
  const value = lookUp(graph.nodes, id).values[slot ?? ''];
  if (isWire(value)) return homeOfPicture(graph, value.wire);
  return slot ? { id, slot } : undefined;
}

/** Wires a new texture to a selected image fill or backdrop, or else paints a field or a layer with it. */
export function showTexture({ graph, id }: Added, selection: readonly string[], painted?: string): Graph {
  for (const other of selection) {
    const slot = lookUp(graph.nodes, other).kind === TEXTURE ? undefined : imageSlotOf(graph, other);
    if (slot) return wire(graph, id, other, [slot]);
  }
  if (!painted) return graph;
  const layer = layerFor(graph, painted);
  const fill = add(layer.graph, { kind: 'fill:image', values: { image: { wire: id } } });
  return wire(fill.graph, fill.id, layer.id, ['fill']);
}
