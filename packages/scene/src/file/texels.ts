// A grid's data in a file: a list of numbers, or little-endian bytes in base64 under the name of their type.
import type { Texels } from '@isofield/field';
import { fromBase64, toBase64 } from './base64.ts';
import { isObject, type Json } from './format.ts';
import type { Place } from './read/place.ts';

export const TEXEL_TYPES = { uint8: Uint8Array, uint16: Uint16Array, float32: Float32Array };

export function writeTexels(data: Texels['data']): Json {
  if (!ArrayBuffer.isView(data)) return data;
  const [type] = Object.entries(TEXEL_TYPES).filter(([, array]) => data instanceof array)[0];
  return { [type]: toBase64(new Uint8Array(data.buffer, data.byteOffset, data.byteLength)) };
}

/** Anything but an object is left to the grid's own check. */
export function readTexels(place: Place): unknown {
  if (!isObject(place.value)) return place.value;
  place.checkKeys("A grid's data", Object.keys(TEXEL_TYPES));
  const types = Object.keys(place.value) as (keyof typeof TEXEL_TYPES)[];
  if (types.length !== 1) place.fail('must have one key: "uint8", "uint16" or "float32"');
  const array = TEXEL_TYPES[types[0]];
  const text = place.at(types[0]);
  const bytes = typeof text.value === 'string' && fromBase64(text.value);
  if (!bytes || bytes.length % array.BYTES_PER_ELEMENT !== 0)
    return text.expected(`numbers of ${8 * array.BYTES_PER_ELEMENT} bits in base64`);
  return new array(bytes.buffer as ArrayBuffer);
}
