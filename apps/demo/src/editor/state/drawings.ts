// The user's own drawings: listing, opening, deleting and restoring them.

import { create } from 'zustand';
import {
  DAYS_KEPT,
  eraseDrawing,
  listDrawings,
  loadDrawing,
  type Stored,
  setDeleted,
} from '../files/library.ts';
import { readGraph } from '../files/read.ts';
import { checkLibrary, flush, refusalOf } from './autosave.ts';
import { newDrawing, show } from './editor.ts';
import { isDue, keep, keptAt, listDue, versionOf } from './kept.ts';
import { attempt, complain, dismiss, tell } from './notices.ts';

export interface Listed extends Stored {
  readonly place: string;
  /** Whether it could not be stored as it is, and so lasts only as long as this tab. */
  readonly isUnsaved?: boolean;
}

/** What the gallery shows. */
export const useDrawings = create<{ drawings: readonly Listed[] }>(() => ({ drawings: [] }));

/** Lists the drawings anew. Storing is tried first, since a deletion may have made room. */
export async function refreshDrawings(): Promise<void> {
  await flush();
  const unsaved = listDue().map((one) => ({ ...versionOf(one).drawing, place: one.place, isUnsaved: true }));
  let stored: Listed[] = [];
  await attempt('Your drawings did not load', async () => {
    stored = (await listDrawings()).map(([place, drawing]) => ({ ...drawing, place }));
  });
  const others = stored.filter(({ place }) => !unsaved.some((one) => one.place === place));
  useDrawings.setState({ drawings: [...unsaved, ...others] });
}

/** Opens a drawing and says whether it is there. If it is as this tab left it, its history comes back too. */
export async function openStored(place: string): Promise<boolean> {
  const isOnlyHere = listDue().some((one) => one.place === place);
  const stored = isOnlyHere ? undefined : await loadDrawing(place);
  const known = keptAt(place);
  if (known && (isDue(known) || known.savedAt === stored?.savedAt)) {
    if (stored) known.trouble = undefined;
    show(known.drawing);
  } else if (stored) {
    const drawing = newDrawing(readGraph(stored.text));
    keep({ drawing, place, savedAt: stored.savedAt, savedGraph: drawing.graph });
    show(drawing);
  } else return false;
  if (stored?.deletedAt) await checkLibrary();
  return true;
}

export async function openNewest(): Promise<boolean> {
  const newest = (await listDrawings()).find(([, { deletedAt }]) => !deletedAt);
  return newest !== undefined && openStored(newest[0]);
}

const deletedNotice = ({ title }: Listed) => `${title} is deleted`;

async function change(title: string, drawing: Listed, work: () => Promise<void>): Promise<void> {
  dismiss(deletedNotice(drawing));
  await attempt(title, work);
  await refreshDrawings();
  await checkLibrary();
}

export const restore = (drawing: Listed) =>
  change(`${drawing.title} can’t be restored`, drawing, () => setDeleted(drawing.place, undefined));

/** Restores the drawing that was deleted last. */
export async function restoreLatest(): Promise<void> {
  const { drawings } = useDrawings.getState();
  const [latest] = drawings.toSorted((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0));
  if (latest?.deletedAt) await restore(latest);
}

export const erase = (drawing: Listed) =>
  change(`${drawing.title} can’t be deleted`, drawing, () => eraseDrawing(drawing.place, drawing));

export async function discard(drawing: Listed): Promise<void> {
  try {
    await setDeleted(drawing.place, Date.now());
    const remedy = { label: 'Undo', run: () => restore(drawing) };
    tell(deletedNotice(drawing), `It stays under Recently deleted for ${DAYS_KEPT} days.`, remedy);
  } catch (error) {
    // Marking it takes room, and erasing it takes none.
    const remedy = { label: 'Delete for good', run: () => erase(drawing) };
    complain(`${drawing.title} can’t be moved to Recently deleted`, refusalOf(error), remedy);
  }
  await refreshDrawings();
}
