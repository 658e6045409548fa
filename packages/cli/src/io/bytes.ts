import { createReadStream } from 'node:fs';

const MAX_BYTES = 200_000_000;

/** Counts as it reads, because a pipe does not tell its size and may never end. */
export async function readBytes(path: string): Promise<Buffer> {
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
