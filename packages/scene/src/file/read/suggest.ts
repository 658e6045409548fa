import { show } from '@isofield/field/internal/checks';
import leven from 'leven';

/** Nobody misspells a name longer than this, and comparing long texts takes long. */
const LONGEST_NAME = 64;

/** A sentence that offers the known name nearest to a wrong one, or nothing if none is near. */
export function suggest(wrong: unknown, known: Iterable<string>): string {
  if (typeof wrong !== 'string' || wrong.length > LONGEST_NAME) return '';
  let nearest: string | undefined;
  // Two swapped letters count as two edits, so names of four letters and more are allowed that many.
  let fewestEdits = 1 + Math.max(wrong.length < 4 ? 1 : 2, Math.floor(wrong.length / 3));
  for (const name of known) {
    if (name.length > LONGEST_NAME) continue;
    if (name !== wrong && name.normalize() === wrong.normalize()) {
      return `. ${show(name)} looks the same, but its accents are encoded differently`;
    }
    const edits = leven(wrong.toLowerCase(), name.toLowerCase());
    if (edits < fewestEdits) [nearest, fewestEdits] = [name, edits];
  }
  return nearest === undefined ? '' : `. Did you mean ${show(nearest)}?`;
}
