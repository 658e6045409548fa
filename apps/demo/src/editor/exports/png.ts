import { encode } from 'fast-png';

export function toPng({
  data,
  width,
  height,
}: {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}) {
  return Uint8Array.from(encode({ data, width, height, channels: data.length / (width * height) }));
}
