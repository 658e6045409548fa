// Mipmaps on the CPU. Every level holds straight alpha, as the first does, so that faint colours keep their precision.
import { mipmapShares } from '@isofield/field/internal/geometry';
import type { FillImage } from '../paint/fills.ts';

/** An image, and as many of its smaller levels as have been needed so far. */
export type Mipmaps = FillImage[];

/** The width and height of each level, down to one texel. */
export function levelSizes(width: number, height: number): [width: number, height: number][] {
  return Array.from({ length: topLevel(width, height) + 1 }, (_, level) => [
    Math.max(width >> level, 1),
    Math.max(height >> level, 1),
  ]);
}

/** The number of the level that has one texel. */
export const topLevel = (width: number, height: number): number => 31 - Math.clz32(Math.max(width, height));

export function levelOf(mipmaps: Mipmaps, level: number): FillImage {
  while (mipmaps.length <= level) mipmaps.push(halve(mipmaps[mipmaps.length - 1]));
  return mipmaps[level];
}

/** For each texel along a side of the next level, its three shares. */
function sharesAlong(texels: number): Float64Array {
  const all = new Float64Array(3 * Math.max(texels >> 1, 1));
  const shares: [number, number, number] = [0, 0, 0];
  for (let index = 0; 3 * index < all.length; index++) {
    mipmapShares(index, texels, shares);
    all.set(shares, 3 * index);
  }
  return all;
}

function halve({ data: from, width: pitch, height: rows }: FillImage): FillImage {
  const [across, down] = [sharesAlong(pitch), sharesAlong(rows)];
  const [width, height] = [across.length / 3, down.length / 3];
  const [tapsAcross, tapsDown] = [pitch, rows].map((texels) => Math.min(texels, 2 + (texels & 1)));
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let row = 0; row < tapsDown; row++) {
        for (
          let column = 0, at = 4 * ((2 * y + row) * pitch + 2 * x);
          column < tapsAcross;
          column++, at += 4
        ) {
          const weight = down[3 * y + row] * across[3 * x + column] * from[at + 3];
          red += weight * from[at];
          green += weight * from[at + 1];
          blue += weight * from[at + 2];
          alpha += weight;
        }
      }
      if (alpha === 0) continue;
      data[to] = red / alpha;
      data[to + 1] = green / alpha;
      data[to + 2] = blue / alpha;
      data[to + 3] = alpha;
    }
  }
  return { data, width, height };
}
