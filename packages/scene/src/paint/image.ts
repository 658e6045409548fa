import { checkNumber, reject } from '@isofield/field/internal/checks';
import type { FillImage } from './fills.ts';

/** The most pixels in one image fill: 2048 × 2048. */
export const MAX_IMAGE_PIXELS = 2 ** 22;

/** The last copy of each array, so that layers with the same image share one. */
const copies = /* @__PURE__ */ new WeakMap<FillImage['data'], FillImage>();

/** Checks an image, and returns one that the caller's later changes don't reach. */
export function copyImage(subject: string, given: unknown): FillImage {
  if (typeof given !== 'object' || !given) reject(subject, '{ data, width, height }', given);
  const { data, width, height } = given as FillImage;
  checkNumber(`${subject}.width`, { min: 1, integer: true }, width);
  checkNumber(`${subject}.height`, { min: 1, integer: true }, height);
  if (width * height > MAX_IMAGE_PIXELS) {
    throw new RangeError(`${subject}: ${width} × ${height} pixels are past the limit of ${MAX_IMAGE_PIXELS}`);
  }
  if (!(data instanceof Uint8ClampedArray || data instanceof Uint8Array))
    reject(`${subject}.data`, 'a Uint8ClampedArray or a Uint8Array', data);
  if (data.length !== 4 * width * height)
    reject(`${subject}.data`, `${4 * width * height} bytes long`, data.length);

  const last = copies.get(data);
  if (last?.width === width && last.height === height && sameBytes(last.data, data)) return last;
  const copy = Object.freeze({ data: new Uint8ClampedArray(data), width, height });
  copies.set(data, copy).set(copy.data, copy);
  return copy;
}

function sameBytes(a: FillImage['data'], b: FillImage['data']): boolean {
  if (a !== b) for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
