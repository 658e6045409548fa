// Files and text that are dropped, pasted or chosen.
import { fromUint8Array } from 'js-base64';
import { MAX_FILE_BYTES } from '../files/size.ts';
import type { Place } from '../graph/adding.ts';
import { build } from '../graph/build.ts';
import { lookUp, type Values, withNode } from '../graph/graph.ts';
import { insert } from '../graph/insert.ts';
import type { Output } from '../graph/outputs.ts';
import { homeOfPicture, setPicture, TEXTURE } from '../graph/textures.ts';
import { bySelection, pasteGraph, pasteText } from '../state/commands.ts';
import { checkOpen, editOrThrow, selectedOutput, useEditor, whileOpen } from '../state/editor.ts';
import { attempt, tell } from '../state/notices.ts';
import { openText } from '../state/opening.ts';
import { closeDialog } from '../state/workspace.ts';
import { isPhoto, toImage } from './photos.ts';
import { readPixels } from './pictures.ts';
import { addSource, changeSource, FIRST_TEXT, type NewFile } from './sources.ts';

/** For a font or a picture that the drawing keeps. */
const MAX_KEPT_BYTES = 50_000_000;
/** The longer side of a picture that is brought in. */
const FIRST_SIZE = 260;
const PHOTO_SIZE = 400;
/** The longer side of a picture that is painted with. Its pixels are in the scene file, and so in links. */
const IMAGE_SIDE = 1024;
const MOST_WARNINGS = 4;

export const ACCEPT = {
  svg: '.svg',
  picture: '.png,.jpg,.jpeg,.webp,.gif,.avif,.bmp',
  font: '.ttf,.otf,.ttc,.woff,.woff2',
};

const stemOf = ({ name }: File) => name.replace(/\.\w+$/, '');
const isNamed = ({ name }: File, endings: string) =>
  endings.split(',').some((ending) => name.toLowerCase().endsWith(ending));

function checkSize({ size }: File, limit: number): void {
  if (size > limit) throw new RangeError(`It is past the limit of ${limit / 1e6} MB.`);
}

const bytesOf = async (file: File) => new Uint8Array(await whileOpen(file.arrayBuffer()));

export async function toNewFile(file: File): Promise<NewFile> {
  checkSize(file, MAX_KEPT_BYTES);
  return { name: file.name, data: fromUint8Array(await bytesOf(file)) };
}

/** A file's text, also where Windows has saved it as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = await bytesOf(file);
  return new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8').decode(bytes);
}

/** Takes a file that is meant for the drawing with this key, or shows why not. */
const handle = (file: File, key: string, take: (file: File) => unknown) =>
  attempt(`${file.name} can’t be opened`, () => {
    checkOpen(key);
    checkSize(file, MAX_FILE_BYTES);
    return take(file);
  });

/** Asks for a file, and shows why if it can't be taken. */
export function choose(accept: string, take: (file: File) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  const { key } = useEditor.getState();
  input.onchange = () => input.files?.[0] && handle(input.files[0], key, take);
  input.click();
}

async function readSvg(text: string, name: string, size: number) {
  const svg = await whileOpen(import('./svg.ts').then((reader) => reader.readSvg(text, size)));
  if (svg.warnings.length > 0)
    tell(`Some of the SVG was left out or changed: ${name}`, svg.warnings.slice(0, MOST_WARNINGS).join('\n'));
  return svg;
}

/** One colour gives one node. More give a group, but its ink where one field is needed. */
async function takeSvg(text: string, name: string, place?: Place): Promise<void> {
  const svg = await readSvg(text, name, FIRST_SIZE);
  const parts = place ? undefined : svg.graph(name);
  if (parts) pasteGraph(parts, true);
  else
    editOrThrow((graph) =>
      (place ?? bySelection)(graph, {
        kind: 'outline',
        name,
        values: svg.values(),
        source: { type: 'svg', size: FIRST_SIZE },
      }),
    );
}

export async function replaceSvg(id: string, file: File, size: number): Promise<void> {
  const { contours } = (await readSvg(await textOf(file), stemOf(file), size)).values();
  editOrThrow((graph) => withNode(graph, id, { values: { ...lookUp(graph.nodes, id).values, contours } }));
}

async function takePicture(file: File, place: Place): Promise<void> {
  await addSource(
    place,
    { type: 'bitmap', size: FIRST_SIZE, inside: 'auto' },
    await toNewFile(file),
    stemOf(file),
  );
}

/** A picture to paint with, as a scene file holds one. */
function keptImage(file: File, pixels: ImageData): Values {
  if (Math.max(pixels.width, pixels.height) === IMAGE_SIDE)
    tell(
      `${file.name} is kept at ${pixels.width} × ${pixels.height}`,
      'That is the most that a drawing holds. Code or an engine can give a texture a larger picture.',
    );
  return toImage(pixels);
}

/** Makes a texture of a photo. It fills the selected field or layer, or else a box of its own. */
function addPhoto(image: Values): void {
  const seed = { kind: TEXTURE, name: 'photo', values: { default: image } };
  editOrThrow((graph, outputs) => {
    const { selection } = useEditor.getState();
    const takesIt = ({ type, kind }: Output) => type === 'field' || kind.id === 'layer';
    if (selection.some((id) => takesIt(lookUp(outputs, id)))) return bySelection(graph, seed);
    const sides = [Number(image.width), Number(image.height)];
    const size = sides.map((side) => Math.ceil((side * PHOTO_SIZE) / Math.max(...sides)));
    const box = insert(graph, outputs, { kind: 'box', values: { size } }, []);
    const filled = insert(box.graph, build(box.graph, outputs), seed, [box.id]).graph;
    // A fill stays behind when its shape is dragged, and a group takes both along.
    return insert(filled, build(filled, outputs), { kind: 'group' }, [box.id]);
  });
}

/** A picture goes to the selected texture, image fill or backdrop. With none, a photo is a texture and all else is traced. */
async function takeAnyPicture(file: File): Promise<void> {
  const { graph, selection } = useEditor.getState();
  const hasHome = selection.length === 1 && homeOfPicture(graph, selection[0]);
  const pixels = await whileOpen(readPixels(file, IMAGE_SIDE));
  if (hasHome) editOrThrow((now, outputs) => setPicture(now, outputs, selection[0], keptImage(file, pixels)));
  else if (isPhoto(pixels)) addPhoto(keptImage(file, pixels));
  else await takePicture(file, bySelection);
}

/** A font goes to the selected text, or else to a new one. */
async function takeFont(file: File): Promise<void> {
  const state = useEditor.getState();
  const font = await toNewFile(file);
  if (selectedOutput(state)?.node.source?.type === 'text') await changeSource(state.selection[0], {}, font);
  else await addSource(bySelection, FIRST_TEXT, font);
}

async function takeFile(file: File): Promise<void> {
  if (isNamed(file, ACCEPT.font)) await takeFont(file);
  else if (isNamed(file, ACCEPT.picture)) await takeAnyPicture(file);
  else {
    const text = await textOf(file);
    if (isNamed(file, ACCEPT.svg) || /^\s*</.test(text)) await takeSvg(text, stemOf(file));
    else if (isNamed(file, '.json,.jsonc') || /^\s*[{/]/.test(text)) openText(text, stemOf(file));
    else throw new Error('The editor takes scene files (.json), SVG files, pictures and fonts.');
  }
  closeDialog();
}

export async function takeFiles(files: readonly File[]): Promise<void> {
  let { key } = useEditor.getState();
  for (const file of files)
    await handle(file, key, async () => {
      await takeFile(file);
      // After a scene file, the rest are meant for the drawing that it opened.
      ({ key } = useEditor.getState());
    });
}

export const takeText = (text: string) =>
  attempt('That can’t be pasted', () => {
    if (/^\s*</.test(text)) return takeSvg(text, 'SVG');
    if (!/^\s*[{/]/.test(text)) throw new Error('The clipboard holds no nodes, scene file or SVG.');
    return pasteText(text);
  });

export const chooseFiles = () => choose(['.json,.jsonc', ...Object.values(ACCEPT)].join(), takeFile);

/** Asks for a picture to paint with. */
export const chooseImage = (take: (image: Values) => unknown) =>
  choose(ACCEPT.picture, async (file) =>
    take(keptImage(file, await whileOpen(readPixels(file, IMAGE_SIDE)))),
  );

/** The palette's entries for shapes that come from outside the catalogue. */
export const SOURCES = [
  {
    id: 'text',
    label: 'Text',
    help: 'Words in any font. Drop a font on the page to use it.',
    make: (place: Place) => addSource(place, FIRST_TEXT),
  },
  {
    id: 'svg',
    label: 'SVG file',
    help: 'The shape of an icon or a logo.',
    make: (place: Place) =>
      choose(ACCEPT.svg, async (file) => takeSvg(await textOf(file), stemOf(file), place)),
  },
  {
    id: 'bitmap',
    label: 'Bitmap',
    help: 'The shape in a PNG or another picture, traced.',
    make: (place: Place) => choose(ACCEPT.picture, (file) => takePicture(file, place)),
  },
  {
    id: 'kernel',
    label: 'Custom kernel',
    help: 'A shape from a formula or code that you type.',
    async make(place: Place) {
      const { addKernel } = await whileOpen(import('./kernel.ts'));
      editOrThrow((graph) => addKernel(graph, place));
    },
  },
];
