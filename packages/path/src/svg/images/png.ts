import type { RGBAImage } from '@isofield/scene';
import { decode } from 'fast-png';
import { Unzlib } from 'fflate';
import type { Report } from '../document/report.ts';

/** The chunks that pixels depend on. */
const NEEDED = /^(IHDR|PLTE|tRNS|IDAT|IEND)$/;

/** Bytes that are inflated at a time. Each may become a thousand. */
const STRIDE = 16_384;

/** A PNG file of any colour type and depth, as straight RGBA. No colour profile is applied. */
export function decodePNG(bytes: Uint8Array, report: Report): RGBAImage {
  const { width, height, data, depth, channels, palette, transparency } = decode(checked(bytes, report));
  const most = 2 ** depth - 1;
  const stride = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  function sampleAt(x: number, y: number, channel: number): number {
    if (depth >= 8) return data[y * stride + x * channels + channel];
    return (data[y * stride + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most;
  }
  const pixels = new Uint8ClampedArray(4 * width * height);
  const isIndexed = palette && channels === 1;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const entry = isIndexed && palette[sampleAt(x, y, 0)];
      let isKeyed = Boolean(transparency);
      for (let channel = 0; channel < 3; channel++) {
        const own = channels < 3 ? 0 : channel;
        const sample = sampleAt(x, y, own);
        isKeyed &&= transparency?.[own] === sample;
        pixels[at + channel] = entry ? entry[channel] : (255 * sample) / most;
      }
      if (entry) pixels[at + 3] = entry[3] ?? 255;
      else if (channels % 2 === 0) pixels[at + 3] = (255 * sampleAt(x, y, channels - 1)) / most;
      else pixels[at + 3] = isKeyed ? 0 : 255;
    }
  }
  return { data: pixels, width, height };
}

/** The file with only the chunks that are needed. The decoder sets no limit on what it inflates, so that is measured first. */
function checked(bytes: Uint8Array, report: Report): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  report.spend('pixels', width * height);
  // A pixel has at most eight bytes, and a row one more in each pass.
  let room = 8 * (width + 1) * height;
  const inflater = new Unzlib(({ length }) => {
    room -= length;
    if (room < 0) throw new Error('it holds more data than pixels');
  });
  const kept = bytes.slice();
  let length = 8;
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (!NEEDED.test(type) || (type === 'IHDR') !== (at === 8)) continue;
    const chunk = bytes.subarray(at, at + 12 + view.getUint32(at));
    kept.set(chunk, length);
    length += chunk.length;
    const data = chunk.subarray(8, type === 'IDAT' ? -4 : 8);
    for (let from = 0; from < data.length; from += STRIDE) inflater.push(data.subarray(from, from + STRIDE));
  }
  return kept.slice(0, length);
}
