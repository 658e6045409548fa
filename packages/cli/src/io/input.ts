import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Input, InputKind, InputOptions } from '../inputs/kind.ts';
import { picture } from '../inputs/picture.ts';
import { sceneFile } from '../inputs/scene-file.ts';
import { svg } from '../inputs/svg.ts';
import { textInFont } from '../inputs/text.ts';
import { readBytes } from './bytes.ts';
import { say, within } from './messages.ts';

/** A file is of the first kind that knows it, and otherwise a scene file. */
const KINDS: readonly InputKind[] = [picture, svg, textInFont];

/** Drawings that are not read. Taken as scene files, they would give errors that mislead. */
const FOREIGN = /^\.(ai|avif|bmp|dwg|dxf|eps|gif|heic|pdf|psd|tiff?)$/i;

/** Gives a command the options of every kind of input. */
export function addInputOptions(command: Command): void {
  for (const { name, options } of KINDS) {
    for (const option of options()) command.addOption(option.helpGroup(`Options for ${name}:`));
  }
}

export const nameOf = (path: string) => (path === '-' ? 'standard input' : path);

/** Reads a file of any kind, or standard input for `-`. */
export async function readInput(path: string, options: InputOptions): Promise<Input> {
  const source = nameOf(path);
  const input = await within(source, async () => {
    const bytes = await readBytes(path);
    const kind = KINDS.find(({ knows }) => knows(path, bytes));
    if (!kind && FOREIGN.test(extname(path)))
      throw new Error(`${extname(path)} files are not read. Convert it to SVG or PNG`);
    for (const other of KINDS) if (other !== kind) refuseOptions(other, options);
    return (kind ?? sceneFile).read(bytes, options);
  });
  for (const warning of input.warnings ?? []) say(`warning: ${source}: ${warning}`);
  return input;
}

function refuseOptions({ name, options }: InputKind, given: InputOptions): void {
  const stray = options().find((option) => option.attributeName() in given);
  if (stray) throw new Error(`${stray.long} is only for ${name}`);
}
