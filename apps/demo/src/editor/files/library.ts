// The drawings that this browser keeps, each as the text of its scene file, under a key that is called its place.
import { createStore, entries, get, promisifyRequest } from 'idb-keyval';
import { newKey } from '../graph/graph.ts';

export interface Stored {
  readonly title: string;
  readonly text: string;
  /** In milliseconds since 1970. It grows with each version, and so tells them apart. */
  readonly savedAt: number;
  /** The key that the drawing has in the tab that stored this version. */
  readonly by?: string;
  /** When it was deleted. It can be restored for {@link DAYS_KEPT} days. */
  readonly deletedAt?: number;
}

/** A new version of a drawing, to be stored. */
export interface Version {
  readonly place: string;
  readonly drawing: Stored;
  /** The `savedAt` of the version that it was made from. */
  readonly basedOn?: number;
}

export const DAYS_KEPT = 30;

const store = createStore('isofield-editor', 'drawings');
let channel: BroadcastChannel | undefined;

/** Calls a function with the place of each drawing that another tab stores or deletes. */
export function watchOtherTabs(onChange: (place: string) => void): void {
  channel = new BroadcastChannel('isofield-editor');
  channel.onmessage = ({ data }) => onChange(data);
}

/** Looks at a drawing and writes, in one transaction, so that no other tab comes between the two. */
async function revise(place: string, write: (drawings: IDBObjectStore, old?: Stored) => void): Promise<void> {
  await store('readwrite', async (drawings) => {
    write(drawings, await promisifyRequest(drawings.get(place)));
    await promisifyRequest(drawings.transaction);
  });
  channel?.postMessage(place);
}

export const loadDrawing = (place: string) => get<Stored>(place, store);

/** Stores a version, and gives its place. That is a new one if another tab has changed the drawing meanwhile. */
export async function storeVersion({ place, drawing, basedOn }: Version): Promise<string> {
  let chosen = place;
  await revise(place, (drawings, old) => {
    if (old && old.savedAt !== basedOn && old.by !== drawing.by) chosen = newKey();
    drawings.put(drawing, chosen);
  });
  return chosen;
}

/** Deletes a drawing so that it can be restored, or with no time restores it. */
export const setDeleted = (place: string, deletedAt: number | undefined) =>
  revise(place, (drawings, old) => {
    if (old) drawings.put({ ...old, deletedAt }, place);
    else if (!deletedAt) throw new Error('It has been deleted for good.');
  });

/** Deletes a drawing for good, unless it has been changed or restored since it was seen. */
export const eraseDrawing = (place: string, seen: Stored) =>
  revise(place, (drawings, old) => {
    if (old?.savedAt === seen.savedAt && old.deletedAt === seen.deletedAt) drawings.delete(place);
  });

/** The newest comes first. Those that were deleted long enough ago are erased. */
export async function listDrawings(): Promise<[place: string, drawing: Stored][]> {
  const all = await entries<string, Stored>(store);
  const expired = all.filter(
    ([, { deletedAt = Infinity }]) => Date.now() - deletedAt > DAYS_KEPT * 86_400_000,
  );
  for (const entry of expired) await eraseDrawing(...entry);
  return all.filter((entry) => !expired.includes(entry)).sort(([, a], [, b]) => b.savedAt - a.savedAt);
}
