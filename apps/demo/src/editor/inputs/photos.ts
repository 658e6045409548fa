// Pictures to paint with, as a scene file holds them.
import { fromUint8Array } from 'js-base64';
import type { Values } from '../graph/graph.ts';

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** A logo or a sketch has a few flat colours. In a photo, this many of the commonest cover less than half. */
const FEW_COLORS = 4;

export const toImage = ({ width, height, data }: Pixels): Values => ({
  width,
  height,
  data: fromUint8Array(new Uint8Array(data.buffer)),
});

/** Whether a picture has no shape worth tracing: it is opaque, and of many colours. */
export function isPhoto({ data, width, height }: Pixels): boolean {
  // Four bits of each channel tell colours apart, and overlook the noise of compression.
  const counts = new Uint32Array(2 ** 12);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 255) return false;
    counts[((data[at] >> 4) << 8) | ((data[at + 1] >> 4) << 4) | (data[at + 2] >> 4)]++;
  }
  const commonest = counts.sort().subarray(-FEW_COLORS);
  return commonest.reduce((sum, count) => sum + count) < (width * height) / 2;
}

/** Grey squares that stand in for a picture, since a texture with none would make its shape vanish. */
export function checkerboard(): Values {
  const [side, square] = [48, 8];
  const data = Uint8ClampedArray.from({ length: 4 * side * side }, (_, at) => {
    const [column, row] = [(at / 4) % side, at / 4 / side].map((pixel) => Math.floor(pixel / square));
    if (at % 4 === 3) return 255;
    return (column + row) % 2 ? 150 : 205;
  });
  return toImage({ data, width: side, height: side });
}
