// How large a drawing may grow. An edit is refused before it makes one whose file could not be opened again.

import { type Graph, lookUp } from '../graph/graph.ts';
import { kindOf } from '../graph/kinds.ts';
import { filesOf } from '../graph/source.ts';
import { inputsOf } from '../graph/wires.ts';

/** The scene file's own limit. */
export const MAX_FILE_BYTES = 200_000_000;

/** This leaves room for what is not counted here, such as keys and the places of cards. */
const MAX_DRAWING_BYTES = 180_000_000;

/** A scene file also holds at most ten million lists and objects. At this cost each, a drawing has fewer. */
const BRACKET_BYTES = 20;

const counted = new WeakMap<object, number>();

function cached(owner: object, count: () => number): number {
  const bytes = counted.get(owner) ?? count();
  counted.set(owner, bytes);
  return bytes;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function countJson(value: unknown): number {
  const text = JSON.stringify(value) ?? '';
  return Math.max(new TextEncoder().encode(text).length, BRACKET_BYTES * text.replace(/[^[{]+/g, '').length);
}

/** Edits share all that they leave alone, so an outline or an image is only counted once. */
const bytesOf = (value: unknown) =>
  value && typeof value === 'object' ? cached(value, () => countJson(value)) : countJson(value);

function bytesOfNode(graph: Graph, id: string): number {
  const node = lookUp(graph.nodes, id);
  const { values, name, note, source } = node;
  const own = cached(node, () => sum([name, note, source, ...Object.values(values)].map(bytesOf)));
  // Paint has no name in a file, and is written out wherever it is used.
  const paint = inputsOf(node).filter(
    ({ from }) => kindOf(graph, lookUp(graph.nodes, from)).group === 'paint',
  );
  return own + sum(paint.map(({ from }) => bytesOfNode(graph, from)));
}

/** The size of a graph's file, roughly and without writing it. */
export function bytesOfGraph(graph: Graph): number {
  return cached(graph, () => {
    const nodes = [...graph.nodes];
    const files = new Set(nodes.flatMap(([, { source }]) => filesOf(source)));
    const used = new Set(nodes.flatMap(([, node]) => inputsOf(node).map(({ from }) => from)));
    const apart = nodes.filter(([id, node]) => !used.has(id) || kindOf(graph, node).group !== 'paint');
    return sum([
      ...apart.map(([id]) => bytesOfNode(graph, id)),
      ...Array.from(graph.shapes.values(), bytesOf),
      ...Array.from(files, (name) => graph.files.get(name)?.length ?? 0),
    ]);
  });
}

/** Throws if an edit takes a drawing past the limit. One that came larger may still shrink. */
export function checkGrowth(before: Graph, after: Graph): void {
  const bytes = bytesOfGraph(after);
  if (bytes > MAX_DRAWING_BYTES && bytes > bytesOfGraph(before))
    throw new RangeError(
      `A drawing holds at most ${MAX_DRAWING_BYTES / 1e6} MB, with its fonts and pictures. This would make it ${Math.ceil(bytes / 1e6)} MB.`,
    );
}
