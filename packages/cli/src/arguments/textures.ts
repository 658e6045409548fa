import type { Params } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { isTexture, type Scene } from '@isofield/scene';
import { suggest } from '@isofield/scene/internal/drawings';
import { NO_IMAGE } from '@isofield/scene/internal/textures';
import type { Option } from 'commander';
import { decodeImage } from '../inputs/pixels.ts';
import { readBytes } from '../io/bytes.ts';
import { say, within } from '../io/messages.ts';
import { repeatable } from './params.ts';

export const textureOption = (): Option =>
  repeatable('--texture <name=file>', 'supply a texture from a PNG, JPEG or WebP file; repeatable');

/** The files that `--texture` names, by their textures. Both a name and a path may hold an `=`. */
export function listTextureFiles({ params }: Scene, settings: readonly string[] = []): Map<string, string> {
  const known = [...params.values()].filter(isTexture).map(({ name }) => name);
  const entries = settings.map((setting): [string, string] => {
    const name = known.toSorted().findLast((one) => setting.startsWith(`${one}=`));
    if (name !== undefined && setting.length > name.length + 1) return [name, setting.slice(name.length + 1)];
    const [given, path] = setting.split('=');
    if (!path) throw new Error(`--texture ${setting}: expected name=file`);
    const advice = suggest(given, known) || `. It has ${known.slice(0, 20).join(', ') || 'none'}`;
    throw new Error(`--texture: the scene has no texture ${show(given)}${advice}`);
  });
  return new Map(entries);
}

/** Their images. It warns of each texture that is left with nothing to show. */
export async function readTextures({ params }: Scene, files: ReadonlyMap<string, string>): Promise<Params> {
  const images = [];
  for (const [name, path] of files)
    images.push([
      name,
      await within(`--texture ${name}=${path}`, async () => decodeImage(await readBytes(path))),
    ]);
  for (const { name, value } of params.values())
    if (value === NO_IMAGE && !files.has(name))
      say(`warning: texture ${show(name)} shows nothing. Supply it with --texture ${name}=FILE`);
  return Object.fromEntries(images);
}
