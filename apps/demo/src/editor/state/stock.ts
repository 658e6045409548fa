// Components from outside the open drawing: the user's library, the kit, and library files.
import { readGraph } from '../files/read.ts';
import { listShelved, loadShelved, shelve, unshelve } from '../files/shelf.ts';
import { toLibraryFile } from '../files/write.ts';
import { adopt } from '../graph/components/adopting.ts';
import type { Graph } from '../graph/graph.ts';
import { download, toFileName } from '../ui/transfer.ts';
import { editOrThrow, useEditor } from './editor.ts';
import { attempt, complain, tell } from './notices.ts';

/** A component that can be added, and a drawing that has it. */
export interface Stock {
  readonly name: string;
  readonly graph: Graph;
}

let kit: Promise<Stock[]> | undefined;

async function readKit(): Promise<Stock[]> {
  const { names, text } = (await import('../files/kit.ts')).kitFile();
  const graph = readGraph(text);
  return names.map((name) => ({ name, graph }));
}

export function loadKit(): Promise<Stock[]> {
  kit ??= readKit().catch((error) => {
    kit = undefined;
    throw error;
  });
  return kit;
}

/** What was last read under each name, so that its preview is not drawn again. */
const known = new Map<string, Stock & { text: string }>();

/** An entry that can't be read is named, and keeps no other out. */
export async function loadLibrary(): Promise<Stock[]> {
  return (await listShelved()).flatMap(([name, text]) => {
    try {
      const old = known.get(name);
      const stock = old?.text === text ? old : { name, text, graph: readGraph(text) };
      known.set(name, stock);
      return stock;
    } catch (error) {
      complain(`${name}, in your library, can’t be read`, error, {
        label: 'Remove it',
        run: () => removeFromLibrary(name),
      });
      return [];
    }
  });
}

const store = (name: string, text: string) =>
  attempt(`${name} can’t be kept`, async () => {
    await shelve(name, text);
    tell(`${name} is in your library`, 'The palette lists it in every drawing.');
  });

export const keepInLibrary = (name: string) =>
  attempt(`${name} can’t be kept`, async () => {
    const text = await toLibraryFile(useEditor.getState().graph, [name]).text();
    if (((await loadShelved(name)) ?? text) === text) return store(name, text);
    tell(`Your library has another ${name}`, 'Replace that one, or rename this one to keep both.', {
      label: 'Replace it',
      run: () => store(name, text),
    });
  });

export const removeFromLibrary = (name: string) =>
  attempt(`${name} can’t be removed`, async () => {
    const text = await loadShelved(name);
    await unshelve(name);
    if (text)
      tell(`${name} is out of your library`, 'Drawings that use it keep it.', {
        label: 'Undo',
        run: () => store(name, text),
      });
  });

export const saveComponents = (names: readonly string[], title: string) =>
  attempt(`${title} can’t be saved`, () =>
    download(`${toFileName(title)}.json`, toLibraryFile(useEditor.getState().graph, names)),
  );

/** Adds a library file's components to the open drawing. */
export function takeLibrary(library: Graph): void {
  editOrThrow((graph) => adopt(graph, library).graph);
  const count = library.components.size;
  tell(`${count} ${count === 1 ? 'component is' : 'components are'} in the palette`, 'Press A to add one.');
}
