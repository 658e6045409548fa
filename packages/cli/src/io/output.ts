import { constants } from 'node:fs';
import { access, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { within } from './messages.ts';

const statIfThere = (path: string) => stat(path).catch(() => undefined);
const cannotWrite = (path: string) => `cannot write ${path === '-' ? 'to standard output' : path}`;

/** Makes an output's folder, and throws now, before the work is done, if nothing can be written there. */
export async function prepareOutput(path: string): Promise<void> {
  if (path === '-') return;
  await within(cannotWrite(path), async () => {
    const existing = await statIfThere(path);
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    await mkdir(dirname(path), { recursive: true });
    await access(existing ? path : dirname(path), constants.W_OK);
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
