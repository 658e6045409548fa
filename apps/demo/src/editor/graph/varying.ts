// Which values vary across the picture, and why a node can't take one that does.
import type { Expression } from '@isofield/field';
import { type Kind, readsOf } from './catalogue.ts';
import { type Graph, type GraphNode, lookUp, SCENE, type Sheet } from './graph.ts';
import { kindOf, slotAt, titleOf } from './kinds.ts';
import type { Output } from './outputs.ts';
import { type Input, inputsOf } from './wires.ts';

const known = new WeakMap<Graph, Map<GraphNode, boolean>>();

/** Whether a value varies, from the graph alone, for the size of its card. A component's inputs are at their defaults. */
export function variesIn(graph: Graph, id: string, sheet: Sheet = graph): boolean {
  const found = known.get(graph) ?? new Map<GraphNode, boolean>();
  known.set(graph, found);
  const node = lookUp(sheet.nodes, id);
  const kind = kindOf(graph, node);
  if (kind.group === 'value' && !found.has(node)) {
    const isUse = kind.family === 'use';
    const brings = ({ from }: Input) =>
      kindOf(graph, lookUp(sheet.nodes, from)).gives === 'field' ? !isUse : variesIn(graph, from, sheet);
    const reads = isUse
      ? variesIn(graph, SCENE, lookUp(graph.components, kind.name))
      : readsOf({ ...node, kind });
    found.set(node, Boolean(reads) || inputsOf(node).some(brings));
  }
  return found.get(node) ?? false;
}

/** Whether what a node has come to varies. */
export const varies = (value: unknown): boolean =>
  Array.isArray(value) ? value.some(varies) : (value as Partial<Expression> | undefined)?.varies === true;

export const isRepeat = ({ id }: Kind) => id === 'repeat' || id === 'repeatPolar';

const nameOf = ({ node, kind }: Pick<Output, 'node' | 'kind'>) => titleOf(node, kind);

export function cannotVary(target: Pick<Output, 'node' | 'kind'>, label: string, source: Output): string {
  const why = source.varies ? 'which varies across it' : 'whose value varies across it';
  return `${label} of ${nameOf(target)} is the same all over the picture, so it can’t follow ${nameOf(source)}, ${why}.`;
}

/** The first shape on the way from a node back to the cell that it follows. */
function shapeFollowingCell(output: Output): Output {
  const next = output.inputs.find(({ needsCell, kind }) => needsCell && kind.group !== 'value');
  return next ? shapeFollowingCell(next) : output;
}

/** Why the packages refused a node, in the editor's words, if a value that varies was the cause. */
export function explain(node: GraphNode, kind: Kind, inputs: readonly Output[]): string | undefined {
  const wires = inputsOf(node).map(({ path }, at) => ({ slot: slotAt(kind, path), source: inputs[at] }));
  const stray = wires.find(({ slot, source }) => source.varies && !slot.varies);
  if (stray) return cannotVary({ node, kind }, stray.slot.label, stray.source);
  const lost = wires.find(({ source }) => source.needsCell);
  if (!lost || (kind.group !== 'paint' && kind.family !== 'scene')) return undefined;
  if (lost.source.varies)
    return `${lost.slot.label} of ${nameOf({ node, kind })} is the same for all copies, so it can’t follow the cell. Wire ${nameOf(lost.source)} to the colour of a shape within a Repeat.`;
  const shape = nameOf(shapeFollowingCell(lost.source));
  return `${shape} would follow the cell, which only the copies of a Repeat have. It needs a Repeat between it and the scene.`;
}
