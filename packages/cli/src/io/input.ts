import { createReadStream } from 'node:fs';
import { parseScene, type Scene } from '@isofield/scene';
import { within } from './messages.ts';

const MAX_BYTES = 200_000_000;

/** Reads a scene file, or standard input for `-`. */
export function readScene(path: string): Promise<Scene> {
  return within(path === '-' ? 'standard input' : path, async () => {
    const bytes = await readBytes(path);
    const text = await within('not UTF-8 text', () =>
      new TextDecoder('utf-8', { fatal: true }).decode(bytes),
    );
    return parseScene(text);
  });
}

/** Counts as it reads, because a pipe does not tell its size and may never end. */
async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === '-'
    ? process.stdin
    : createReadStream(path, { highWaterMark: 1 << 20 })) {
    length += chunk.length;
    if (length > MAX_BYTES) throw new RangeError(`past the limit of ${MAX_BYTES / 1e6} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
