import { contourArcs } from '@isofield/contour';
import { fromBitmap } from '@isofield/raster';
import { toUint8Array } from 'js-base64';
import type { Values } from '../graph/graph.ts';
import type { BitmapSource } from '../graph/source.ts';
import { centring, placeContours } from './contours.ts';
import { readPixels } from './pictures.ts';

const LONGEST_SIDE = 512;
/** In pixels. Closer than this, an outline would only follow the steps between them. */
const TOLERANCE = 0.15;

/** The outline of the shape in a picture, which is given in base64. */
export async function traceBitmap({ size, inside, threshold }: BitmapSource, file: string): Promise<Values> {
  const pixels = await readPixels(new Blob([Uint8Array.from(toUint8Array(file))]), LONGEST_SIDE);
  const contours = contourArcs(fromBitmap(pixels, { inside, threshold }), { tolerance: TOLERANCE });
  if (contours.length === 0) throw new Error('No shape stands out in it.');
  return { contours: placeContours(contours, centring([0, 0, pixels.width, pixels.height], size)) };
}
