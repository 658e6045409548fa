// A side file is one whose name the command makes up, such as the layout beside an atlas. The user never typed that
// name, so a file that already has it is replaced only if an earlier run wrote it.
import { stat } from 'node:fs/promises';
import { readBytes } from './bytes.ts';
import { within } from './messages.ts';

/** One kind of side file, and how to know an earlier one by its content. */
export interface SideFileKind {
  /** As in "an atlas's layout". */
  readonly name: string;
  knows(bytes: Buffer): boolean;
}

/** A kind of PNG, which is known by the comment that it carries. */
export interface SideImageKind extends SideFileKind {
  /** The text chunks to write in it. */
  readonly text: Record<string, string>;
}

function sideImage(name: string): SideImageKind {
  const comment = `Isofield wrote this as ${name}.`;
  return { name, text: { Comment: comment }, knows: (bytes) => bytes.includes(`tEXtComment\0${comment}`) };
}

export const FRAME = sideImage('a numbered frame');

export const PAGE = sideImage('a further page of an atlas');

export const SLOT_IMAGE = sideImage("the image for an exported shader's texture");

export const LAYOUT: SideFileKind = {
  name: "an atlas's layout",
  knows(bytes) {
    const text = new TextDecoder().decode(bytes);
    if (/^\s*(<\?xml[^>]*>\s*)?(<font>\s*<)?info face=/.test(text)) return true;
    try {
      const { atlas, glyphs, pages, chars } = JSON.parse(text);
      return Array.isArray(atlas ? glyphs : pages && chars);
    } catch {
      return false;
    }
  },
};

/** What an exported scene, the library, and the notes on a scene's Unreal node say in their first lines. */
const EXPORT_HEADING = /exported by Isofield|The kernels of Isofield|A Custom node that returns the scene/;

export const EXPORT: SideFileKind = {
  name: 'an earlier export',
  knows: (bytes) => EXPORT_HEADING.test(bytes.toString('utf8', 0, 1000)),
};

/** Throws if one of some paths holds a file of another kind. `advice` says how to choose other names. */
export async function protectSideFiles(
  paths: readonly string[],
  kind: SideFileKind,
  advice = 'give -o another name',
): Promise<void> {
  for (const path of paths) {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile() || found.size === 0) continue;
    if (!kind.knows(await within(path, () => readBytes(path))))
      throw new Error(`${path} is not ${kind.name}, and would be lost. Move it, or ${advice}`);
  }
}
