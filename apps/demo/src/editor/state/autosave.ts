// Stores each drawing that has been edited, and says so whenever the library does not hold what is on the screen.

import { loadDrawing, storeVersion, type Version, watchOtherTabs } from '../files/library.ts';
import { readGraph } from '../files/read.ts';
import { dropRescued, listRescued, rescue } from '../files/rescue.ts';
import { wholeOf } from '../graph/sheets.ts';
import { saveFile } from '../ui/transfer.ts';
import { newDrawing, useEditor } from './editor.ts';
import { isDue, type Kept, keep, keptOpen, listDue, rememberPlace, showStatus, versionOf } from './kept.ts';
import { attempt, complain, dismiss, messageOf, tell } from './notices.ts';

const DELAY_MS = 250;
const DELETED = 'This drawing has been deleted';

let timer: number | undefined;
let queue = Promise.resolve();

/** One job at a time, so that none sees the library halfway through another. */
const inTurn = (job: () => Promise<void>) => (queue = queue.then(job).finally(showStatus));

/** Why the browser would not store something. */
export const refusalOf = (error: unknown) =>
  error instanceof Error && error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full.'
    : `This browser refuses to store it (${messageOf(error)}).`;

async function store(version: Version): Promise<string> {
  const place = await storeVersion(version);
  dropRescued(version);
  if (place !== version.place)
    tell('Saved as a copy', `Another tab has changed ${version.drawing.title} too. Both are in the gallery.`);
  return place;
}

async function storeKept(one: Kept): Promise<void> {
  const graph = wholeOf(one.drawing.graph);
  const failure = `${graph.title} is not saved`;
  // From here on the library may hold either version, so even an undo to the earlier one is due.
  one.savedGraph = undefined;
  try {
    const version = versionOf(one);
    const place = await store(version);
    Object.assign(one, { place, savedAt: version.drawing.savedAt, savedGraph: graph, trouble: undefined });
    if (place !== version.place) rememberPlace();
    dismiss(failure);
    if (one === keptOpen()) dismiss(DELETED);
  } catch (error) {
    const remedy = { label: 'Save to a file', run: () => saveFile(one.drawing.graph) };
    if (one.trouble !== 'failed')
      complain(failure, `${refusalOf(error)} It stays in the gallery until you close this tab.`, remedy);
    one.trouble = 'failed';
  }
}

/** Resolves when all edits so far are stored, or have failed to be. */
export function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(async () => {
    for (const one of listDue()) await storeKept(one);
  });
}

/** Finds out whether the library still holds the open drawing as this tab left it. */
export const checkLibrary = () =>
  inTurn(async () => {
    const open = keptOpen();
    if (!open || isDue(open)) return;
    const stored = await loadDrawing(open.place).catch(() => null);
    // A library that can't be read says nothing of the drawing. The next edit finds out.
    if (stored === null) return;
    const before = open.trouble;
    if (!stored || stored.deletedAt) open.trouble = 'deleted';
    else open.trouble = stored.savedAt === open.savedAt ? undefined : 'changed';
    const run = () => storeAgain(open);
    if (open.trouble !== 'deleted') dismiss(DELETED);
    else if (before !== 'deleted')
      complain(DELETED, 'Restore it, or go on editing, to keep it.', { label: 'Restore', run });
  });

function storeAgain(one: Kept): Promise<void> {
  one.savedGraph = undefined;
  return flush();
}

async function takeRescued(version: Version): Promise<void> {
  try {
    const place = await store(version);
    if (history.state?.by === version.drawing.by) history.replaceState({ place }, '');
  } catch {
    // The library still refuses it, so this tab holds it, and goes on trying.
    keep({
      drawing: newDrawing(readGraph(version.drawing.text)),
      place: version.place,
      savedAt: version.basedOn,
    });
    dropRescued(version);
  }
}

/** Takes in the last edits of pages that closed before they could store them. */
export async function storeRescued(): Promise<void> {
  for (const version of listRescued())
    await attempt(`The last edits to ${version.drawing.title} can’t be opened`, () => takeRescued(version));
}

export function startAutosave(): void {
  useEditor.subscribe(({ outputs, ...drawing }, before) => {
    if (!drawing.fragment) keep(Object.assign(keptOpen() ?? { place: drawing.key }, { drawing }));
    if (drawing.key === before.key && drawing.graph === before.graph) return;
    if (drawing.key !== before.key) dismiss(DELETED);
    if (listDue().length > 0) timer ??= window.setTimeout(flush, DELAY_MS);
    rememberPlace();
    showStatus();
  });
  watchOtherTabs((place) => place === keptOpen()?.place && checkLibrary());
  // A tab in the background may be closed without warning, and may sleep through the other tabs' news.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? flush() : flush().then(checkLibrary),
  );
  addEventListener('beforeunload', (event) => {
    if (listDue().length === 0 && keptOpen()?.trouble !== 'deleted') return;
    flush();
    event.preventDefault();
  });
  addEventListener('pagehide', () => listDue().map(versionOf).forEach(rescue));
}
