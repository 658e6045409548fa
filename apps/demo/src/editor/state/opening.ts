// Opening and saving whole drawings. What can't be read leaves the open one as it is.
import { fromFragment } from '../files/link.ts';
import { readFile, readGraph } from '../files/read.ts';
import { FIRST_EXAMPLE, loadExample } from '../gallery/examples.ts';
import { saveFile } from '../ui/transfer.ts';
import { storeRescued } from './autosave.ts';
import { openNewest, openStored } from './drawings.ts';
import { open, useEditor } from './editor.ts';
import { rememberPlace } from './kept.ts';
import { attempt, complain, dismissSeen, markSeen } from './notices.ts';
import { takeLibrary } from './stock.ts';

async function openFragment(fragment: string): Promise<void> {
  const example = /^#example=(.*)/.exec(fragment)?.[1];
  open(
    example === undefined ? readGraph(await fromFragment(fragment)) : await loadExample(example),
    fragment,
  );
  dismissSeen();
}

export const openExample = (name: string) =>
  attempt('That example can’t be opened', () => openFragment(`#example=${name}`));

/** A scene file becomes the open drawing, and a library adds its components to that. */
export function openText(text: string, title: string): void {
  const { graph, isLibrary } = readFile(text, title);
  if (isLibrary) takeLibrary(graph);
  else open(graph);
  dismissSeen();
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

/** Opens the drawing that this entry of the tab's history last showed. */
async function openRemembered(): Promise<boolean> {
  const place: string | undefined = history.state?.place;
  return place !== undefined && openStored(place);
}

/** Follows a new link, and the Back and Forward buttons. */
async function followAddress(): Promise<void> {
  markSeen();
  if (!(await followLink())) await attempt('That drawing can’t be opened', openRemembered);
  rememberPlace();
}

/** Opens what the address names, or else the last drawing, or else the first example. */
export async function openFirst(): Promise<void> {
  addEventListener('popstate', followAddress);
  await storeRescued();
  if (await followLink()) return;
  await attempt('Your last drawing can’t be opened', async () => (await openRemembered()) || openNewest());
  if (!useEditor.getState().key) await openExample(FIRST_EXAMPLE);
}

export const saveOpen = () => saveFile(useEditor.getState().graph);
