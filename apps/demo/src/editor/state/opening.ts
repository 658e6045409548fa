// Opening and saving whole drawings. What can't be read leaves the open one as it is.

import pretty from 'json-stringify-pretty-compact';
import { fromFragment } from '../files/link.ts';
import { readGraph } from '../files/read.ts';
import { writeGraph } from '../files/write.ts';
import { FIRST_EXAMPLE, loadExample } from '../gallery/examples.ts';
import { download, toFileName } from '../ui/transfer.ts';
import { openLast, rememberPlace } from './autosave.ts';
import { open, useEditor } from './editor.ts';
import { attempt, complain, dismiss } from './notices.ts';

async function openFragment(fragment: string): Promise<void> {
  const example = /^#example=(.*)/.exec(fragment)?.[1];
  open(example === undefined ? readGraph(await fromFragment(fragment)) : await loadExample(example), {
    fragment,
  });
}

export const openExample = (name: string) =>
  attempt('That example can’t be opened', () => openFragment(`#example=${name}`));

export function openText(text: string, title: string): void {
  open(readGraph(text, title));
  dismiss();
}

async function followLink(): Promise<boolean> {
  if (location.hash.length < 2) return false;
  try {
    await openFragment(location.hash);
    return true;
  } catch (error) {
    complain('That link can’t be opened', error);
    return false;
  }
}

/** Opens what the address names, or else the last drawing, or else the first example. */
export async function openFirst(): Promise<void> {
  addEventListener('hashchange', () => followLink().then(rememberPlace));
  if (await followLink()) return;
  await attempt('Your last drawing can’t be opened', openLast);
  if (!useEditor.getState().key) await openExample(FIRST_EXAMPLE);
}

export function saveFile(): void {
  const { graph } = useEditor.getState();
  download(`${toFileName(graph.title)}.json`, `${pretty(writeGraph(graph), { maxLength: 110 })}\n`);
}
