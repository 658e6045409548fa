// A texture is a parameter that holds a picture. The drawing keeps the one that shows until code supplies another.
import type { Field } from '@isofield/field';
import { fitBounds } from '@isofield/visualizer';
import { type Added, add, layerFor } from './adding.ts';
import { setValue, wire } from './edits.ts';
import { type Graph, isRecord, isWire, lookUp, type Values, withNode } from './graph.ts';
import { kindOf } from './kinds.ts';
import { fieldOf, type Outputs } from './outputs.ts';
import { inputsOf, usesOf } from './wires.ts';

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

/** The picture that a node holds, or that is wired to it. */
export function pictureOn(graph: Graph, id: string): Values | undefined {
  const home = homeOfPicture(graph, id);
  const value = home && lookUp(graph.nodes, home.id).values[home.slot];
  return isRecord(value) ? value : undefined;
}

/** The field of the first layer that a fill paints. */
function fieldFilledBy(graph: Graph, outputs: Outputs, fill: string): Field | undefined {
  const use = usesOf(graph, fill).find(({ path }) => path[0] === 'fill');
  const field = use && lookUp(graph.nodes, use.to).values.field;
  return isWire(field) ? fieldOf(lookUp(outputs, field.wire)) : undefined;
}

/**
 * Makes an image fill cover its field. One that is tiled or placed by a wire stays as it is, and so does one whose
 * size has the picture's proportions.
 */
export function coverField(graph: Graph, outputs: Outputs, fill: string): Graph {
  const node = lookUp(graph.nodes, fill);
  const [image, field] = [pictureOn(graph, fill), fieldFilledBy(graph, outputs, fill)];
  const isPlaced = node.values.wrap === 'repeat' || inputsOf(node).some(({ path }) => path[0] !== 'image');
  if (node.kind !== 'fill:image' || !image || !field || isPlaced) return graph;
  const aspect = Number(image.width) / Number(image.height);
  const [across, down = across] = [node.values.size].flat().map(Number);
  const box = fitBounds(field, { margin: 0, params: { time: 0 } });
  if (!box || Math.abs(across / down / aspect - 1) < 0.01) return graph;
  const [left, top, right, bottom] = box;
  const width = Math.max(right - left, (bottom - top) * aspect);
  const tidy = (numbers: number[]) => numbers.map((number) => Number(number.toPrecision(5)));
  const [center, size] = [tidy([(left + right) / 2, (top + bottom) / 2]), tidy([width, width / aspect])];
  return withNode(graph, fill, { values: { ...node.values, center, size } });
}

/** Gives a node another picture, and fits the fills that show it. */
export function setPicture(graph: Graph, outputs: Outputs, id: string, image: Values): Graph {
  const home = homeOfPicture(graph, id);
  if (!home) return graph;
  const showing = [home.id, ...usesOf(graph, home.id).map(({ to }) => to)];
  return showing.reduce(
    (next, fill) => coverField(next, outputs, fill),
    setValue(graph, home.id, [home.slot], image),
  );
}

/** Wires a new texture to a selected image fill or backdrop, or else paints a field or a layer with it. */
export function showTexture(
  { graph, id }: Added,
  outputs: Outputs,
  selection: readonly string[],
  painted?: string,
): Graph {
  for (const other of selection) {
    const slot = lookUp(graph.nodes, other).kind === TEXTURE ? undefined : imageSlotOf(graph, other);
    if (!slot) continue;
    // The picture that was there moves into the texture.
    const image = pictureOn(graph, other);
    return wire(image ? setValue(graph, id, ['default'], image) : graph, id, other, [slot]);
  }
  if (!painted) return graph;
  const layer = layerFor(graph, painted);
  const fill = add(layer.graph, { kind: 'fill:image', values: { image: { wire: id } } });
  return coverField(wire(fill.graph, fill.id, layer.id, ['fill']), outputs, fill.id);
}
