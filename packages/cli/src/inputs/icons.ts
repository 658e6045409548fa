import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Icon, Icons } from '@isofield/bake';
import { inkOf } from '@isofield/path';
import { readInput } from '../io/input.ts';
import { counted, say, within } from '../io/messages.ts';
import { type ShapeOptions, WHITE_CHOICES } from '../io/shape.ts';

/** The ink of the SVG files in a folder, by their names without the extension, in order. Hidden files are left out. */
export async function readIcons(
  folder: string,
  onProgress: (share: number) => void,
  { white, quiet }: Pick<ShapeOptions, 'white' | 'quiet'> = {},
): Promise<Icons> {
  const files = (await within(folder, () => readdir(folder)))
    .filter((file) => /^[^.].*\.svg$/i.test(file))
    .sort();
  if (files.length === 0) throw new Error(`${folder}: the folder holds no .svg files`);
  const icons = new Map<string, Icon>();
  const counts = new Map<keyof typeof WHITE_CHOICES, number>();
  for (const file of files) {
    const { name } = parse(file);
    if (icons.has(name)) throw new Error(`${folder}: two files are named ${name}`);
    const path = join(folder, file);
    const { picture } = await readInput(path, {});
    if (!picture) throw new Error(`${path}: not an SVG file`);
    const ink = await within(path, () => inkOf(picture, { white }));
    if (ink.white) counts.set(ink.white, (counts.get(ink.white) ?? 0) + 1);
    icons.set(name, { scene: ink.field, viewBox: picture.viewBox });
    onProgress(icons.size / files.length);
  }
  const choices = [...counts].map(
    ([taken, count]) => `in ${counted(count, 'icon')}, ${WHITE_CHOICES[taken]}`,
  );
  if (choices.length > 0 && !white && !quiet) say(`${folder}: ${choices.join('; ')}`);
  return Object.fromEntries(icons);
}
