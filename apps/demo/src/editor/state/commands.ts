// What can be done to the selection, from a key or a button.
import { readGraph } from '../files/read.ts';
import { toText } from '../files/write.ts';
import type { Place } from '../graph/adding.ts';
import { disconnect } from '../graph/edits.ts';
import { frameOf, toggleFrame } from '../graph/frames.ts';
import { type Graph, SCENE } from '../graph/graph.ts';
import { insert } from '../graph/insert.ts';
import { layersIn } from '../graph/layers.ts';
import { cornerBelow, isTidy, layOut } from '../graph/layout.ts';
import { duplicate, extract, merge } from '../graph/merge.ts';
import { remove } from '../graph/removing.ts';
import { inputsOf } from '../graph/wires.ts';
import { wireId } from '../nodes/flow.ts';
import { edit, editOrThrow, select, useEditor } from './editor.ts';
import { fitGraph, useWorkspace } from './workspace.ts';

/** Places a node in the light of the selection. */
export const bySelection: Place = (graph, seed) => {
  const { outputs, selection } = useEditor.getState();
  return insert(graph, outputs, seed, selection);
};

export function deleteSelection(): void {
  const { selection } = useEditor.getState();
  const { selectedWires } = useWorkspace.getState();
  useWorkspace.setState({ selectedWires: [] });
  edit((graph, outputs) => {
    if (selection.length > 0) return remove(graph, outputs, selection);
    const wires = [...graph.nodes].flatMap(([to, node]) => inputsOf(node).map(({ path }) => ({ to, path })));
    return wires
      .filter(({ to, path }) => selectedWires.includes(wireId(to, path)))
      .reduceRight((next, { to, path }) => disconnect(next, outputs, to, path), graph);
  });
}

/** The selected nodes as a scene file, if there are any. */
export function copySelection(): string | undefined {
  const { graph, outputs, selection } = useEditor.getState();
  return selection.some((id) => id !== SCENE) ? toText(extract(graph, outputs, selection)) : undefined;
}

/**
 * Adds another graph's nodes. Where the cards are arranged by hand, these go below them. They are all selected, or
 * with `asOne` only the topmost layer.
 */
export function pasteGraph(other: Graph, asOne = false): void {
  editOrThrow((graph) => {
    const made = merge(graph, other, isTidy(graph) ? undefined : cornerBelow(graph));
    return asOne ? { graph: made.graph, id: layersIn(made.graph, SCENE).at(-1) } : made;
  });
}

export const pasteText = (text: string) => pasteGraph(readGraph(text));

export const duplicateSelection = () =>
  edit((graph, outputs) => duplicate(graph, outputs, useEditor.getState().selection));

/** Frames the selection and asks for a title, or takes it out of its frame. */
export function frameSelection(): void {
  const { selection } = useEditor.getState();
  if (edit((graph) => toggleFrame(graph, selection)))
    useWorkspace.setState({ retitled: frameOf(useEditor.getState().graph, selection[0]) });
}

export const selectAll = () => select([...useEditor.getState().graph.nodes.keys()]);

export function tidy(): void {
  edit((graph) => (isTidy(graph) ? graph : layOut(graph)));
  fitGraph();
}
