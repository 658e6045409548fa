// How large a drawing may grow. An edit is refused before it makes one whose file could not be opened again.

import { type Graph, type GraphNode, lookUp, type Sheet } from '../graph/graph.ts';
import { allNodes, allSheets } from '../graph/sheets.ts';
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

/** Layers, fills and effects have no name in a file, and are written out wherever they are used. */
const isRepeated = ({ kind }: GraphNode) => /^(layer$|fill:|effect:)/.test(kind);

function bytesOfNode(sheet: Sheet, node: GraphNode): number {
  const { values, name, note, source, formula } = node;
  const own = cached(node, () => sum([name, note, source, formula, ...Object.values(values)].map(bytesOf)));
  const paint = inputsOf(node).map(({ from }) => lookUp(sheet.nodes, from));
  return own + sum(paint.filter(isRepeated).map((part) => bytesOfNode(sheet, part)));
}

function bytesOfSheet(sheet: Sheet): number {
  const nodes = [...sheet.nodes];
  const used = new Set(nodes.flatMap(([, node]) => inputsOf(node).map(({ from }) => from)));
  const apart = nodes.filter(([id, node]) => !used.has(id) || !isRepeated(node));
  return sum(apart.map(([, node]) => bytesOfNode(sheet, node)));
}

/** The size of a graph's file, roughly and without writing it. */
export function bytesOfGraph(graph: Graph): number {
  return cached(graph, () => {
    const files = new Set(allNodes(graph).flatMap(({ source }) => filesOf(source)));
    return sum([
      ...allSheets(graph).map((sheet) => cached(sheet.nodes, () => bytesOfSheet(sheet))),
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
