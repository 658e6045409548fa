// Keeps each drawing that has been edited in the browser's storage, and brings the last one back.
import { create } from 'zustand';
import { listDrawings, loadDrawing, storeDrawing } from '../files/library.ts';
import { readGraph } from '../files/read.ts';
import { toText } from '../files/write.ts';
import type { Graph } from '../graph/graph.ts';
import { newKey, open, useEditor } from './editor.ts';
import { complain, tell } from './notices.ts';

export const useSaving = create<{ status: 'untouched' | 'saving' | 'saved' | 'failed' }>(() => ({
  status: 'untouched',
}));

const DELAY_MS = 250;

/** What this tab last stored or loaded of each drawing. Its place differs from its key once it has been copied. */
const known = new Map<string, { graph: Graph; place: string; savedAt: number }>();
const due = new Map<string, Graph>();
let timer: number | undefined;
let queue = Promise.resolve();

/** Notes in the tab's history entry what a reload should open. */
export function rememberPlace(): void {
  const { key, fragment = '' } = useEditor.getState();
  const place = known.get(key)?.place ?? key;
  if (history.state?.place !== place || location.hash !== fragment)
    history.replaceState({ place }, '', location.pathname + location.search + fragment);
}

async function store(key: string, graph: Graph): Promise<void> {
  const drawing = { title: graph.title, text: toText(graph), savedAt: Date.now() };
  let place = known.get(key)?.place ?? key;
  if (!(await storeDrawing(place, drawing, known.get(key)?.savedAt))) {
    place = newKey();
    await storeDrawing(place, drawing, undefined);
    tell('Saved as a copy', 'Another tab has changed this drawing too. Both are in the gallery.');
  }
  known.set(key, { graph, place, savedAt: drawing.savedAt });
}

async function storeAllDue(): Promise<void> {
  try {
    for (const [key, graph] of [...due]) {
      await store(key, graph);
      if (due.get(key) === graph) due.delete(key);
    }
    rememberPlace();
    if (due.size === 0) useSaving.setState({ status: useEditor.getState().fragment ? 'untouched' : 'saved' });
  } catch (error) {
    if (useSaving.getState().status !== 'failed')
      complain('This browser can’t keep your work. Save it to a file', error);
    useSaving.setState({ status: 'failed' });
  }
}

/** Resolves when all edits so far are stored, or have failed to be. */
export function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  queue = queue.then(storeAllDue);
  return queue;
}

export function startAutosave(): void {
  useEditor.subscribe(({ key, graph, fragment }, before) => {
    if (graph === before.graph) return;
    rememberPlace();
    if (!fragment && (due.has(key) || known.get(key)?.graph !== graph)) due.set(key, graph);
    if (due.size > 0) timer ??= window.setTimeout(flush, DELAY_MS);
    if (useSaving.getState().status === 'failed') return;
    useSaving.setState({ status: due.size > 0 ? 'saving' : fragment ? 'untouched' : 'saved' });
  });
  document.addEventListener('visibilitychange', () => due.size > 0 && flush());
  addEventListener('beforeunload', (event) => {
    if (due.size === 0) return;
    flush();
    event.preventDefault();
  });
}

/** Opens one of the browser's drawings, and says whether it is there. */
export async function openStored(place: string): Promise<boolean> {
  const stored = await loadDrawing(place);
  if (!stored) return false;
  const [graph, key] = [readGraph(stored.text), newKey()];
  known.set(key, { graph, place, savedAt: stored.savedAt });
  open(graph, { key });
  return true;
}

/** Opens what this tab last showed, or else the newest drawing. Says whether there was one. */
export async function openLast(): Promise<boolean> {
  const place: string | undefined = history.state?.place;
  if (place && (await openStored(place))) return true;
  const [newest] = await listDrawings();
  return newest !== undefined && openStored(newest[0]);
}

/** Where the open drawing is stored, if it is. */
export const currentPlace = () => known.get(useEditor.getState().key)?.place;
