// Images in a file: RGBA bytes in base64, in a fill or as a texture's default.
import type { FillImage } from '../paint/fills.ts';
import { NO_IMAGE, type Texture } from '../textures/texture.ts';
import { fromBase64, toBase64 } from './base64.ts';
import type { Json } from './format.ts';
import type { Place } from './read/place.ts';

/** Whether version 1, whose images have at most 2048 × 2048 pixels, can hold this one. */
export const fitsFirstVersion = ({ width, height }: FillImage): boolean => width * height <= 2 ** 22;

export function writeImage({ width, height, data }: FillImage): Json {
  return { width, height, data: toBase64(data) };
}

/** A texture's entry in `params`. */
export function writeTexture({ value }: Texture): Json {
  return { type: 'texture', ...(value !== NO_IMAGE && { default: writeImage(value) }) };
}

/** Whatever is built from it checks it. */
export function readImage(place: Place): FillImage {
  const { width, height, data } = place.object('{ "width": …, "height": …, "data": … }');
  place.checkKeys('An image', ['width', 'height', 'data']);
  const bytes = typeof data === 'string' && fromBase64(data);
  return { width, height, data: bytes || place.at('data').expected('RGBA bytes in base64') } as FillImage;
}
