import { type Bounds, grid } from '@isofield/field';
import { fromBitmap } from '@isofield/raster';
import { scene } from '@isofield/scene';
import { Option } from 'commander';
import { parseNumber } from '../arguments/numbers.ts';
import type { InputKind } from './kind.ts';
import { decodePixels, hasSignature } from './png-pixels.ts';

/** Anti-aliased shades place an edge to about this share of a pixel. */
const ACCURACY = 0.1;

export const png: InputKind = {
  name: 'PNG files',
  knows: (path, bytes) => /\.png$/i.test(path) || hasSignature(bytes),
  options: () => [
    new Option('--inside-pixels <which>', "which of a PNG's pixels are the shape")
      .choices(['auto', 'opaque', 'dark', 'light'])
      .conflicts('textureRange'),
    new Option('--threshold <share>', "how opaque, dark or light a PNG's edge is, from 0 to 1")
      .argParser(parseNumber)
      .conflicts('textureRange'),
    new Option(
      '--texture-range <texels>',
      'read a PNG as a distance texture baked with this range',
    ).argParser(parseNumber),
    new Option('--texture-channel <name>', "which of that texture's channels holds the distance").choices([
      'median',
      'red',
      'green',
      'blue',
      'alpha',
    ]),
  ],
  async read(bytes, { insidePixels: inside, threshold, textureRange: range, textureChannel: channel }) {
    if (channel && range === undefined) throw new Error('--texture-channel needs --texture-range');
    const pixels = await decodePixels(bytes);
    const field =
      range === undefined ? fromBitmap(pixels, { inside, threshold }) : grid({ ...pixels, range, channel });
    const bounds: Bounds = [0, 0, pixels.width, pixels.height];
    return { scene: scene([field]), bounds, accuracy: ACCURACY };
  },
};
