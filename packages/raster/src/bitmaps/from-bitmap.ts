import { type Bounds, type Field, grid, type ShapeOptions, type Texels, union } from '@isofield/field';
import { checkGridSize, checkNames, checkNumber, checkTexels, reject } from '@isofield/field/internal/checks';
import { texelSizeOf } from '@isofield/field/internal/options';
import { signedDistances } from './distances.ts';
import { guessInside, INSIDES } from './inside.ts';
import { readLevels } from './levels.ts';
import { evenOutInks } from './pale-inks.ts';

/** What {@link fromBitmap} takes. */
export interface FromBitmapOptions extends ShapeOptions {
  /**
   * Which pixels are the shape. Ink is all that is dark or coloured. By default white is paper, so they are the ink
   * wherever there is both. Otherwise they are the opaque ones, or those that stand out from the corners.
   */
  readonly inside?: 'auto' | 'ink' | 'opaque' | 'dark' | 'light';
  /** From 0 to 1, how opaque, dark or light the edge is. Default: halfway between the image's least and most. */
  readonly threshold?: number;
  /** The outer edges of the pixels, which must stay square. Default `[0, 0, width, height]`. */
  readonly bounds?: Bounds;
  /** For how many pixels beyond the image the distances stay true. Make it as wide as any outline. Default 16. */
  readonly margin?: number;
}

/**
 * The shape in a bitmap, as a field. The shades along its edge place that within a pixel. The image has one to four
 * channels of 8 bits, 16 bits or floats, as an `ImageData` does, and all beyond it is outside.
 *
 * @example round(fromBitmap(context.getImageData(0, 0, 256, 256), { color: 'teal' }), 4)
 */
export function fromBitmap(image: Texels, options: FromBitmapOptions = {}): Field {
  if (typeof image !== 'object' || !image) reject('fromBitmap: the image', '{ data, width, height }', image);
  checkNames('fromBitmap', options, [
    'inside',
    'threshold',
    'bounds',
    'margin',
    'center',
    'rotation',
    'color',
    'id',
  ]);
  const channels = checkTexels('fromBitmap', image, 1);
  const { width, height } = image;
  const { inside = 'auto', threshold, bounds = [0, 0, width, height], margin = 16, ...common } = options;
  checkNumber('fromBitmap: margin', { min: 1, integer: true }, margin);
  checkGridSize('fromBitmap', width, height, (width + 2 * margin) * (height + 2 * margin));
  if (inside !== 'auto' && !INSIDES.includes(inside))
    reject('fromBitmap: inside', '"auto", "ink", "opaque", "dark" or "light"', inside);
  if (threshold !== undefined) checkNumber('fromBitmap: threshold', { min: 0, max: 1 }, threshold);
  const [pixel, pixelHeight] = texelSizeOf('fromBitmap', image, bounds);
  if (Math.abs(pixelHeight / pixel - 1) > 1e-3)
    reject(
      'fromBitmap: bounds',
      `in the proportions of ${width} × ${height}. To stretch it, use scale`,
      bounds,
    );

  const which = inside === 'auto' ? guessInside(image) : inside;
  const shades = readLevels(image, channels, which, margin);
  const levels = which === 'ink' && threshold === undefined ? evenOutInks(shades) : shades;
  const data = signedDistances(levels, threshold ?? (levels.low + levels.high) / 2, pixel);
  if (!data) return union([]);
  const [minX, minY, maxX, maxY] = bounds;
  const [outX, outY] = [margin * pixel, margin * pixelHeight];
  const padded: Bounds = [minX - outX, minY - outY, maxX + outX, maxY + outY];
  return grid({ ...common, data, width: levels.width, height: levels.height, bounds: padded });
}
