import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Icon, Icons } from '@isofield/bake';
import { readInput } from '../io/input.ts';
import { within } from '../io/messages.ts';

/** The SVG files in a folder, by their names without the extension, in order. Hidden files are left out. */
export async function readIcons(folder: string, onProgress: (share: number) => void): Promise<Icons> {
  const files = (await within(folder, () => readdir(folder)))
    .filter((file) => /^[^.].*\.svg$/i.test(file))
    .sort();
  if (files.length === 0) throw new Error(`${folder}: the folder holds no .svg files`);
  const icons = new Map<string, Icon>();
  for (const file of files) {
    const { name } = parse(file);
    if (icons.has(name)) throw new Error(`${folder}: two files are named ${name}`);
    const { scene, bounds } = await readInput(join(folder, file), {});
    icons.set(name, bounds ? { scene, viewBox: bounds } : scene);
    onProgress(icons.size / files.length);
  }
  return Object.fromEntries(icons);
}
