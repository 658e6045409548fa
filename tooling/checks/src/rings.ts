// A ring is a set of files that each import all the others, directly or not. None can be read or changed alone, so
// imports of types count too. Rings are the strongly connected components of the imports, found as Tarjan does (1972).
import { dirname, resolve } from 'node:path';
import type { Source } from './source.ts';

/** The files of each ring, sorted. */
export function findRings(sources: readonly Source[]): string[][] {
  const importsOf = new Map(
    sources.map(({ file, imports }) => [
      file,
      imports.flatMap(({ specifier }) =>
        specifier.startsWith('.') ? resolve(dirname(file), specifier) : [],
      ),
    ]),
  );
  const rings: string[][] = [];
  /** Files that have been reached, and whose component is still open. */
  const open: string[] = [];
  const closed = new Set<string>();

  /** Returns the earliest place in `open` that a file leads back to. */
  function visit(file: string): number {
    if (closed.has(file)) return Infinity;
    if (open.includes(file)) return open.indexOf(file);
    const place = open.push(file) - 1;
    const earliest = Math.min(...(importsOf.get(file) ?? []).map(visit));
    if (earliest < place) return earliest;
    const component = open.splice(place);
    for (const member of component) closed.add(member);
    if (earliest === place) rings.push(component.sort());
    return Infinity;
  }

  for (const { file } of sources) visit(file);
  return rings;
}
