import { checkNumber, reject } from '@isofield/field/internal/checks';
import type { FillImage } from '../paint/fills.ts';
import { MAX_SIDE } from '../viewport.ts';

/** The most pixels in one image. */
export const MAX_IMAGE_PIXELS = /* @__PURE__ */ (() => MAX_SIDE ** 2)();

/** The last copy of each array, so that layers with the same image share one. */
const copies = /* @__PURE__ */ new WeakMap<FillImage['data'], FillImage>();

export function checkImageSize(subject: string, width: number, height: number): void {
  if (width * height <= MAX_IMAGE_PIXELS) return;
  throw new RangeError(`${subject}: ${width} × ${height} pixels are past the limit of ${MAX_IMAGE_PIXELS}`);
}

export function checkImage(subject: string, given: unknown): FillImage {
  if (typeof given !== 'object' || !given) reject(subject, '{ data, width, height }', given);
  const { data, width, height } = given as FillImage;
  checkNumber(`${subject}.width`, { min: 1, integer: true }, width);
  checkNumber(`${subject}.height`, { min: 1, integer: true }, height);
  checkImageSize(subject, width, height);
  if (!(data instanceof Uint8ClampedArray || data instanceof Uint8Array))
    reject(`${subject}.data`, 'a Uint8ClampedArray or a Uint8Array', data);
  if (data.length !== 4 * width * height)
    reject(`${subject}.data`, `${4 * width * height} bytes long`, data.length);
  return { data, width, height };
}

/** Checks an image, and returns one that the caller's later changes don't reach: the same one, until there is a change. */
export function copyImage(subject: string, given: unknown): FillImage {
  const { data, width, height } = checkImage(subject, given);
  const last = copies.get(data);
  if (last?.width === width && last.height === height && sameBytes(last.data, data)) return last;
  const copy = Object.freeze({ data: new Uint8ClampedArray(data), width, height });
  copies.set(data, copy).set(copy.data, copy);
  return copy;
}

/** Whether two arrays of one length hold the same pixels. */
export function sameBytes(own: FillImage['data'], other: FillImage['data']): boolean {
  if (own === other) return true;
  const [a, b] = [own, other].map((data) => new DataView(data.buffer, data.byteOffset, data.length));
  for (let at = 0, end = own.length; at < end; at += 4)
    if (a.getInt32(at, true) !== b.getInt32(at, true)) return false;
  return true;
}
