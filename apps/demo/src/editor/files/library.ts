// The drawings that this browser keeps, each as the text of its scene file.
import { createStore, del, entries, get, update } from 'idb-keyval';

export interface Stored {
  readonly title: string;
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

const store = createStore('isofield-editor', 'drawings');

export const loadDrawing = (key: string) => get<Stored>(key, store);

export const deleteDrawing = (key: string) => del(key, store);

/** The newest comes first. */
export async function listDrawings(): Promise<[key: string, drawing: Stored][]> {
  return (await entries<string, Stored>(store)).sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

/** Stores a drawing, unless another tab has stored it since `knownAt`. Says whether it did. */
export async function storeDrawing(
  key: string,
  drawing: Stored,
  knownAt: number | undefined,
): Promise<boolean> {
  let isOurs = true;
  await update<Stored>(
    key,
    (old) => {
      isOurs = !old || old.savedAt === knownAt;
      return old && !isOurs ? old : drawing;
    },
    store,
  );
  return isOurs;
}
