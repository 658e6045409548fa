import { type Bounds, grid } from '@isofield/field';
import { fromBitmap } from '@isofield/raster';
import { guessInside, INSIDES, type Inside } from '@isofield/raster/internal';
import { scene } from '@isofield/scene';
import { Option } from 'commander';
import { parseNumber } from '../arguments/numbers.ts';
import type { InputKind } from './kind.ts';
import { decodePicture, isPicture } from './pixels.ts';

/** Anti-aliased shades place an edge to about this share of a pixel. */
const ACCURACY = 0.1;

const PIXELS: Record<Inside, string> = {
  ink: 'dark or coloured',
  opaque: 'opaque',
  dark: 'dark',
  light: 'light',
};

export const picture: InputKind = {
  name: 'PNG, JPEG and WebP files',
  knows: (path, bytes) => /\.(png|jpe?g|webp)$/i.test(path) || isPicture(bytes),
  options: () => [
    new Option('--inside-pixels <which>', "which of a picture's pixels are the shape")
      .choices(['auto', ...INSIDES])
      .conflicts('textureRange'),
    new Option('--threshold <share>', "how opaque, dark or light a picture's edge is, from 0 to 1")
      .argParser(parseNumber)
      .conflicts('textureRange'),
    new Option(
      '--texture-range <texels>',
      'read a picture as a distance texture baked with this range',
    ).argParser(parseNumber),
    new Option('--texture-channel <name>', "which of that texture's channels holds the distance").choices([
      'median',
      'red',
      'green',
      'blue',
      'alpha',
    ]),
  ],
  async read(bytes, { insidePixels = 'auto', threshold, textureRange: range, textureChannel: channel }) {
    if (channel && range === undefined) throw new Error('--texture-channel needs --texture-range');
    const { mmPerPixel, ...pixels } = await decodePicture(bytes);
    const bounds: Bounds = [0, 0, pixels.width, pixels.height];
    const unit = mmPerPixel
      ? `it has ${Number((25.4 / mmPerPixel).toPrecision(5))} pixels to the inch`
      : 'it states no resolution, so a pixel is 1 mm';
    const common = { bounds, accuracy: ACCURACY, mmPerUnit: mmPerPixel };
    if (range !== undefined)
      return { ...common, scene: scene([grid({ ...pixels, range, channel })]), assumed: { unit } };
    const inside = insidePixels === 'auto' ? guessInside(pixels) : insidePixels;
    const guess = `its ${PIXELS[inside]} pixels are the shape (--inside-pixels picks others)`;
    return {
      ...common,
      scene: scene([fromBitmap(pixels, { inside, threshold })]),
      assumed: { unit, inside: insidePixels === 'auto' ? guess : undefined },
    };
  },
};
