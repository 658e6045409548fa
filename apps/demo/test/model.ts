// Drives the editor's model, with no page.
import { readGraph } from '../src/editor/files/read.ts';
import { toText } from '../src/editor/files/write.ts';
import { connect } from '../src/editor/graph/edits.ts';
import { insert } from '../src/editor/graph/insert.ts';
import { editOrThrow, open, useEditor } from '../src/editor/state/editor.ts';

export const state = () => useEditor.getState();

export const graphOf = (file) => readGraph(JSON.stringify({ version: 2, ...file }));

export const openFile = (file) => open(graphOf(file));

export const saved = (graph = state().graph) => JSON.parse(toText(graph));

/** The first node of the open sheet that has a name, an id or a kind. */
export const idOf = (called) =>
  [...state().graph.nodes].find(([, { name, values, kind }]) => [name, values.id, kind].includes(called))[0];

/** Adds a node in the light of the selection, and selects it. */
export function put(kind, values = {}) {
  editOrThrow((graph, outputs) => insert(graph, outputs, { kind, values }, state().selection));
  return state().selection[0];
}

export const join = (from, to, ...path) =>
  editOrThrow((graph, outputs) => connect(graph, outputs, from, to, path));

export const kinds = () => Array.from(state().graph.nodes.values(), ({ kind }) => kind).sort();
