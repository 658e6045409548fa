import { inflateSync } from 'node:zlib';
import type { Texels } from '@isofield/field';
import { checkGridSize } from '@isofield/field/internal';
import { convertIndexedToRgb, type DecodedPng, decode } from 'fast-png';
import { within } from '../io/messages.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

/** A chunk's length and name come before its data, and its checksum after. */
const [CHUNK_HEAD, CHUNK_TAIL] = [8, 4];

/** Where the members of the header are in the file. */
const HEADER = { width: 16, height: 20, depth: 24, colorType: 25, interlace: 28, end: 33 };

const PALETTE = 3;

export const hasSignature = (bytes: Buffer) => bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE);

/** A PNG's pixels as they are stored, with no colour management, in 8 or 16 bits. */
export async function decodePixels(bytes: Buffer): Promise<Texels> {
  if (!hasSignature(bytes) || bytes.length < HEADER.end) throw new Error('not a PNG file');
  const [width, height] = [bytes.readUInt32BE(HEADER.width), bytes.readUInt32BE(HEADER.height)];
  checkGridSize('the image', width, height, width * height);
  if (bytes[HEADER.interlace] && bytes[HEADER.depth] < 8)
    throw new Error('an interlaced PNG needs at least 8 bits a pixel. Save it without interlacing');
  const data = await within('a broken PNG', () => {
    // No pixel takes more than 8 bytes, nor a row more than 2 besides.
    const image = decode(essentials(bytes, (8 * width + 2) * height + 8), { checkCrc: true });
    return channelsOf(image, bytes[HEADER.colorType] === PALETTE);
  });
  return { data, width, height };
}

/** The file with only the chunks that make pixels. The decoder would unpack the others, and to any length. */
function essentials(bytes: Buffer, maxOutputLength: number): Buffer {
  const kept: Buffer[] = [SIGNATURE];
  const packed: Buffer[] = [];
  for (let at = SIGNATURE.length, name = ''; name !== 'IEND'; ) {
    const end =
      at + CHUNK_HEAD > bytes.length ? Infinity : at + CHUNK_HEAD + bytes.readUInt32BE(at) + CHUNK_TAIL;
    if (end > bytes.length) throw new Error('it is cut short');
    name = bytes.toString('latin1', at + 4, at + CHUNK_HEAD);
    if ((name === 'IHDR') !== (at === SIGNATURE.length))
      throw new Error('it must have one header, at its start');
    if (['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].includes(name)) kept.push(bytes.subarray(at, end));
    if (name === 'IDAT') packed.push(bytes.subarray(at + CHUNK_HEAD, end - CHUNK_TAIL));
    at = end;
  }
  try {
    inflateSync(Buffer.concat(packed), { maxOutputLength });
  } catch (cause) {
    throw new Error('its data does not unpack to its pixels', { cause });
  }
  return Buffer.concat(kept);
}

function channelsOf(image: DecodedPng, hasPalette: boolean): Texels['data'] {
  const { data, depth, channels, transparency: clear } = image;
  if (hasPalette) return convertIndexedToRgb(image);
  if (depth < 8) {
    const top = 2 ** depth - 1;
    const palette = Array.from({ length: top + 1 }, (_, index) => {
      const grey = (255 * index) / top;
      return [grey, grey, grey, index === clear?.[0] ? 0 : 255];
    });
    return convertIndexedToRgb({ ...image, palette });
  }
  if (!clear) return data;

  // One colour stands for transparent.
  const withAlpha = new (depth === 16 ? Uint16Array : Uint8Array)((data.length / channels) * (channels + 1));
  for (let from = 0, to = 0; from < data.length; to++) {
    let isClear = true;
    for (let channel = 0; channel < channels; channel++, from++, to++) {
      withAlpha[to] = data[from];
      isClear &&= data[from] === clear[channel];
    }
    withAlpha[to] = isClear ? 0 : 2 ** depth - 1;
  }
  return withAlpha;
}
