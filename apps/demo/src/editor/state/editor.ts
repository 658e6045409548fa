// The open drawing, its selection and its history.
import { create } from 'zustand';
import { checkGrowth } from '../files/size.ts';
import { build } from '../graph/build.ts';
import { settleOutput } from '../graph/components/definitions.ts';
import { EMPTY_GRAPH, type Graph, newKey } from '../graph/graph.ts';
import { rearrange } from '../graph/layout.ts';
import type { Outputs } from '../graph/outputs.ts';
import { trailOf } from '../graph/sheets.ts';
import { complain, dismiss } from './notices.ts';

/** One step of the history. */
interface Snapshot {
  readonly graph: Graph;
  readonly selection: readonly string[];
}

/** A drawing as this tab has it. Its history is its own, so undo never leads into another. */
export interface Drawing extends Snapshot {
  /** Tells it from all other drawings, and from the same one in another tab. */
  readonly key: string;
  /** The fragment that opens it again, until it is first edited. Only then does it need storing. */
  readonly fragment?: string;
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
}

interface EditorState extends Drawing {
  readonly outputs: Outputs;
}

export type Change = (
  graph: Graph,
  outputs: Outputs,
) => Graph | { graph: Graph; id?: string; ids?: string[] };

const MAX_HISTORY = 500;
const REFUSED = 'That can’t be done';

export const newDrawing = (graph: Graph, fragment?: string): Drawing => ({
  key: newKey(),
  graph,
  fragment,
  selection: [],
  past: [],
  future: [],
});

export const useEditor = create<EditorState>(() => ({
  ...newDrawing(EMPTY_GRAPH),
  key: '',
  outputs: build(EMPTY_GRAPH),
}));

let gestureUnderWay: string | undefined;

/** Makes the next edit a step of its own. */
export function endGesture(): void {
  gestureUnderWay = undefined;
}

function present(): Snapshot {
  const { graph, selection } = useEditor.getState();
  return { graph, selection };
}

const pastWithPresent = () => [...useEditor.getState().past.slice(1 - MAX_HISTORY), present()];

/** The state after a change, but for its history, or nothing if all is as it was. */
function applied(change: Change): Partial<EditorState> | undefined {
  const before = useEditor.getState();
  const result = change(before.graph, before.outputs);
  const made = 'graph' in result ? result : { graph: result };
  if (made.graph === before.graph) return undefined;
  const settled = settleOutput(made.graph);
  checkGrowth(before.graph, settled);
  const outputs = build(settled, before.outputs);
  const graph = rearrange(before.graph, settled);
  const kept = before.selection.every((id) => outputs.has(id)) ? before.selection : [];
  return { graph, outputs, selection: made.ids ?? (made.id ? [made.id] : kept), fragment: undefined };
}

/** Like {@link edit}, and throws the reason for a refusal. */
export function editOrThrow(change: Change, gesture?: string): void {
  const next = applied(change);
  if (!next) return;
  const goesOn = gesture !== undefined && gesture === gestureUnderWay;
  gestureUnderWay = gesture;
  useEditor.setState({ ...next, ...(!goesOn && { past: pastWithPresent() }), future: [] });
  dismiss(REFUSED);
}

/**
 * Changes the graph and selects what that added, or else shows why it can't be changed so. Edits in a row with
 * the same `gesture` are undone as one.
 */
export function edit(change: Change, gesture?: string): boolean {
  try {
    editOrThrow(change, gesture);
    return true;
  } catch (error) {
    complain(REFUSED, error);
    return false;
  }
}

/** Adds to the last step what follows from it later, so that the two are undone as one. */
export function amend(change: Change): void {
  if (useEditor.getState().past.length === 0) editOrThrow(change);
  else useEditor.setState(applied(change) ?? {});
}

/** Throws unless the drawing with this key is open. */
export function checkOpen(key: string): void {
  if (useEditor.getState().key !== key)
    throw new Error('Another drawing was opened before it was ready, so neither drawing was changed.');
}

/**
 * Waits for work that is meant for the open drawing, and throws if another is open by then. Whatever is awaited
 * ahead of an edit goes through this, or a slow import would land in the wrong drawing.
 */
export async function whileOpen<Result>(work: Promise<Result>): Promise<Result> {
  const { key } = useEditor.getState();
  const result = await work;
  checkOpen(key);
  return result;
}

/** Shows a drawing, or another step or sheet of the open one. It throws if the graph makes no sense. */
export function show(drawing: Snapshot & Partial<Drawing>): void {
  endGesture();
  useEditor.setState({ ...drawing, outputs: build(drawing.graph, useEditor.getState().outputs) });
}

export const open = (graph: Graph, fragment?: string) => show(newDrawing(graph, fragment));

export function undo(): void {
  const { past, future } = useEditor.getState();
  const last = past.at(-1);
  if (last) show({ ...last, past: past.slice(0, -1), future: [present(), ...future] });
}

export function redo(): void {
  const [next, ...future] = useEditor.getState().future;
  if (next) show({ ...next, past: pastWithPresent(), future });
}

export function select(selection: readonly string[]): void {
  if (`${selection}` !== `${useEditor.getState().selection}`) useEditor.setState({ selection });
}

/** The output of the selected node, if exactly one is selected. */
export const selectedOutput = ({ selection, outputs }: EditorState) =>
  selection.length === 1 ? outputs.get(selection[0]) : undefined;

/** Tells the open sheet from those of other drawings and other depths. It stays as a component is renamed. */
export const sheetKey = ({ key, graph }: Drawing) => {
  const trail = trailOf(graph);
  return `${key}/${trail.length}/${[...graph.components.keys()].indexOf(trail.at(-1)?.name ?? '')}`;
};
