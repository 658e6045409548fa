// The open drawing, its selection and its history.
import { create } from 'zustand';
import { build, type Outputs } from '../graph/build.ts';
import { EMPTY_GRAPH, type Graph } from '../graph/graph.ts';
import { rearrange } from '../graph/layout.ts';
import { complain, dismiss, useNotice } from './notices.ts';

/** One step of the history. */
export interface Snapshot {
  /** Which of the browser's drawings this is. */
  readonly key: string;
  readonly graph: Graph;
  readonly selection: readonly string[];
  /** The fragment that opens it again, until it is first edited. Only then does it need storing. */
  readonly fragment?: string;
}

interface EditorState extends Snapshot {
  readonly outputs: Outputs;
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
}

export type Change = (
  graph: Graph,
  outputs: Outputs,
) => Graph | { graph: Graph; id?: string; ids?: string[] };

const MAX_HISTORY = 500;
const REFUSED = 'That can’t be done';

export const useEditor = create<EditorState>(() => ({
  key: '',
  graph: EMPTY_GRAPH,
  outputs: build(EMPTY_GRAPH),
  selection: [],
  past: [],
  future: [],
}));

export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

let gestureUnderWay: string | undefined;

/** Makes the next edit a step of its own. */
export function endGesture(): void {
  gestureUnderWay = undefined;
}

function present(): Snapshot {
  const { key, graph, selection, fragment } = useEditor.getState();
  return { key, graph, selection, fragment };
}

const pastWithPresent = () => [...useEditor.getState().past.slice(1 - MAX_HISTORY), present()];

/** Like {@link edit}, and throws the reason for a refusal. */
export function editOrThrow(change: Change, gesture?: string): void {
  const before = useEditor.getState();
  const result = change(before.graph, before.outputs);
  const made = 'graph' in result ? result : { graph: result };
  if (made.graph === before.graph) return;
  const outputs = build(made.graph, before.outputs);
  const graph = rearrange(before.graph, made.graph);
  const kept = before.selection.every((id) => outputs.has(id)) ? before.selection : [];
  const past = gesture !== undefined && gesture === gestureUnderWay ? before.past : pastWithPresent();
  gestureUnderWay = gesture;
  const selection = made.ids ?? (made.id ? [made.id] : kept);
  useEditor.setState({ graph, outputs, selection, past, future: [], fragment: undefined });
  if (useNotice.getState().notice?.title === REFUSED) dismiss();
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

function show(snapshot: Snapshot, history: Pick<EditorState, 'past' | 'future'>): void {
  endGesture();
  const outputs = build(snapshot.graph, useEditor.getState().outputs);
  useEditor.setState({ fragment: undefined, ...snapshot, outputs, ...history });
}

/** Shows another drawing. That too can be undone. */
export function open(graph: Graph, origin: Partial<Pick<Snapshot, 'key' | 'fragment'>> = {}): void {
  const isFirst = useEditor.getState().key === '';
  show(
    { key: newKey(), graph, selection: [], ...origin },
    { past: isFirst ? [] : pastWithPresent(), future: [] },
  );
}

export function undo(): void {
  const { past, future } = useEditor.getState();
  const last = past.at(-1);
  if (last) show(last, { past: past.slice(0, -1), future: [present(), ...future] });
}

export function redo(): void {
  const [next, ...future] = useEditor.getState().future;
  if (next) show(next, { past: pastWithPresent(), future });
}

export function select(selection: readonly string[]): void {
  if (`${selection}` !== `${useEditor.getState().selection}`) useEditor.setState({ selection });
}

/** The output of the selected node, if exactly one is selected. */
export const selectedOutput = ({ selection, outputs }: EditorState) =>
  selection.length === 1 ? outputs.get(selection[0]) : undefined;
