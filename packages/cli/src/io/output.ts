import { constants } from 'node:fs';
import { access, mkdir, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { within } from './messages.ts';

const statIfThere = (path: string) => stat(path).catch(() => undefined);
const cannotWrite = (path: string) => `cannot write ${path === '-' ? 'to standard output' : path}`;
const realIfThere = (path?: string) =>
  path && path !== '-' ? realpath(path).catch(() => undefined) : undefined;

/** Throws if an output is one of the inputs, under any name. */
export async function protectInputs(
  inputs: readonly (string | undefined)[],
  outputs: readonly string[],
): Promise<void> {
  const sources = await Promise.all(inputs.map(realIfThere));
  for (const output of outputs) {
    const target = await realIfThere(output);
    if (target && sources.includes(target))
      throw new Error(`${output} is an input, and would be lost. Give -o another name`);
  }
}

/** Whether a path is a folder, or is written as one. */
export async function isFolder(path: string): Promise<boolean> {
  return /[\\/]$/.test(path) || Boolean((await statIfThere(path))?.isDirectory());
}

/** Makes an output's folder, and throws now, before the work is done, if nothing can be written there. */
export async function prepareOutput(path: string): Promise<void> {
  if (path === '-') return;
  await within(cannotWrite(path), async () => {
    if (await isFolder(path)) throw new Error('it is a folder');
    await mkdir(dirname(path), { recursive: true });
    await access((await statIfThere(path)) ? path : dirname(path), constants.W_OK);
  });
}

/** Writes a file whole or not at all; or to standard output, for `-`. */
export function writeOutput(path: string, data: string | Uint8Array): Promise<void> {
  return within(cannotWrite(path), async () => {
    if (path === '-') return writeToStdout(data);
    // Renaming over a device or a pipe would replace it.
    if ((await statIfThere(path))?.isFile() === false) return writeFile(path, data);
    return writeFileAtomic(path, Buffer.from(data));
  });
}

function writeToStdout(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once('error', reject);
    process.stdout.write(data, (error) => (error ? reject(error) : resolve()));
  });
}
