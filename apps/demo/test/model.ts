// Drives the editor's model, with no page.
import { readGraph } from '../src/editor/files/read.ts';
import { toText } from '../src/editor/files/write.ts';
import { open, useEditor } from '../src/editor/state/editor.ts';

export const state = () => useEditor.getState();

export const graphOf = (file) => readGraph(JSON.stringify({ version: 2, ...file }));

export const openFile = (file) => open(graphOf(file));

export const saved = (graph = state().graph) => JSON.parse(toText(graph));

/** The first node of the open sheet that has a name, an id or a kind. */
export const idOf = (called) =>
  [...state().graph.nodes].find(([, { name, values, kind }]) => [name, values.id, kind].includes(called))[0];
