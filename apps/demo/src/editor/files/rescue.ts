// A page that is closing can't wait for the library. Its last edits go into local storage, which is small but
// written at once, and the next page to open stores them properly.
import type { Version } from './library.ts';

const PREFIX = 'isofield-editor/rescue/';

/** Local storage may be full or refused. The user has by then been asked whether to leave. */
function tryLocal<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const rescue = (version: Version) =>
  tryLocal((storage) => storage.setItem(PREFIX + version.drawing.by, JSON.stringify(version)));

export const dropRescued = ({ drawing }: Version) =>
  tryLocal((storage) => storage.removeItem(PREFIX + drawing.by));

export const listRescued = (): Version[] =>
  tryLocal((storage) =>
    Object.keys(storage).flatMap((key) => (key.startsWith(PREFIX) ? JSON.parse(storage[key]) : [])),
  ) ?? [];
