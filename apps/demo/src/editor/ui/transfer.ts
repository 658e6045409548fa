// Getting files and text off the page.
import { toFile } from '../files/write.ts';
import type { Graph } from '../graph/graph.ts';
import { attempt, tell } from '../state/notices.ts';

/** A title as a name that every file system takes. */
export const toFileName = (title: string) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 80) ?? 'drawing';

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const saveFile = (graph: Graph) =>
  attempt(`${graph.title} can’t be saved`, () => download(`${toFileName(graph.title)}.json`, toFile(graph)));

export const copyText = (text: string, what: string) =>
  attempt(`${what} was not copied. Select it and copy it by hand`, async () => {
    await navigator.clipboard.writeText(text);
    tell(`${what} copied`);
  });
