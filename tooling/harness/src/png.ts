import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decode, encode } from 'fast-png';

/** Straight-alpha RGBA8 pixels, top row first. */
export interface Image {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** Saves an image, creating its folder if need be. */
export function writePNG(path: string, { data, width, height }: Image): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, encode({ data, width, height, channels: 4, depth: 8 }));
}

/** Decodes an 8-bit RGB or RGBA file, which is what Chromium's screenshots are. */
export function decodePNG(bytes: Uint8Array): Image {
  const { data, width, height, channels, depth } = decode(bytes);
  if (depth !== 8 || channels < 3) throw new Error('Only 8-bit RGB and RGBA files can be read.');
  const rgba = new Uint8Array(width * height * 4).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < channels; channel++) {
      rgba[pixel * 4 + channel] = data[pixel * channels + channel];
    }
  }
  return { data: rgba, width, height };
}

/** The `[r, g, b, a]` of the pixel that holds the point. */
export function pixelAt({ data, width, height }: Image, x: number, y: number): number[] {
  if (!(x >= 0 && x < width && y >= 0 && y < height)) {
    throw new RangeError(`(${x}, ${y}) is outside a ${width} × ${height} image.`);
  }
  const start = (Math.floor(y) * width + Math.floor(x)) * 4;
  return Array.from(data.subarray(start, start + 4));
}
