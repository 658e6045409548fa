import { extname } from 'node:path';
import type { Texture } from '@isofield/bake';
import { encode } from 'fast-png';

/** Throws unless a file's name ends in one of some extensions, and gives that. */
export function checkExtension(flag: string, path: string, extensions: readonly string[]): string {
  const extension = extname(path).toLowerCase();
  if (extensions.includes(extension)) return extension;
  throw new Error(`${flag} ${path}: the name must end in ${extensions.join(' or ')}`);
}

/** Whole numbers make a PNG, and floats a TIFF. Neither names a colour space. Only a PNG takes `text`. */
export function encodeTexture(texture: Texture, text?: Record<string, string>): Uint8Array {
  const { data, width, height, channels, depth } = texture;
  return data instanceof Float32Array
    ? floatTIFF(texture)
    : encode({ data, width, height, channels, depth: depth as 8 | 16, text });
}

const [SHORT, LONG] = [3, 4];

/** A little-endian TIFF 6.0 file of one strip, with no compression: a header, the texels, the tags and their lists. */
function floatTIFF({ data, width, height, channels }: Texture): Uint8Array {
  const each = (value: number): number[] => Array(channels).fill(value);
  const tags: [id: number, type: number, values: number[]][] = [
    [256, LONG, [width]],
    [257, LONG, [height]],
    [258, SHORT, each(32)], // Bits in a sample
    [259, SHORT, [1]], // No compression
    [262, SHORT, [channels > 1 ? 2 : 1]], // RGB, or grey
    [273, LONG, [8]], // Where the strip starts
    [277, SHORT, [channels]],
    [278, LONG, [height]], // Rows in the strip
    [279, LONG, [data.byteLength]],
    [338, SHORT, channels === 4 ? [2] : []], // Alpha that is not premultiplied
    [339, SHORT, each(3)], // Floats
  ];
  const used = tags.filter(([, , values]) => values.length > 0);
  const start = 8 + data.byteLength;
  let end = start + 2 + 12 * used.length + 4;
  const file = Buffer.alloc(end + 4 * channels);
  file.write('II*\0');
  file.writeUInt32LE(start, 4);
  for (let at = 0; at < data.length; at++) file.writeFloatLE(data[at], 8 + 4 * at);
  file.writeUInt16LE(used.length, start);
  for (const [index, [id, type, values]] of used.entries()) {
    const entry = start + 2 + 12 * index;
    file.writeUInt16LE(id, entry);
    file.writeUInt16LE(type, entry + 2);
    file.writeUInt32LE(values.length, entry + 4);
    // One value fits in the entry, and a list lies after all entries.
    file.writeUInt32LE(values.length === 1 ? values[0] : end, entry + 8);
    if (values.length > 1) for (const value of values) end = file.writeUInt16LE(value, end);
  }
  return file;
}
