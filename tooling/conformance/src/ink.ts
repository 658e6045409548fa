import { fromSVG, inkOf } from '@isofield/path';
import { rasterize } from '@isofield/raster';
import type { RGBAImage } from '@isofield/scene';
import { drawWithResvg } from './compare.ts';

/** resvg draws this many times as large, so that the shades along its edges count for little. */
const ZOOM = 4;

/** A pixel on white is dark or coloured if one of its channels is down by more than a tenth. */
const FAINTEST = 25.5;

/** How a picture's ink differs from the dark or coloured pixels of resvg's picture of it on white. */
export interface InkComparison {
  /** Of the pixels that are ink in either, the share whose cover differs by more than a half. */
  readonly wrong: number;
  readonly warnings: string[];
  /** resvg's picture, beside the ink. There, ink that is missing is blue, and ink that is too much is red. */
  readonly picture: RGBAImage;
}

/** Compares them at `width` pixels. resvg draws `reference`. */
export async function compareInk(text: string, width: number, reference = text): Promise<InkComparison> {
  const artwork = await fromSVG(text);
  const theirs = drawWithResvg(reference, ZOOM * width);
  const [minX, minY, maxX] = artwork.viewBox;
  const height = Math.floor(theirs.height / ZOOM);
  const bounds = [minX, minY, maxX, minY + ((maxX - minX) * height) / width] as const;
  const ours = rasterize(inkOf(artwork, { white: 'paper' }).field, { width, height, bounds });
  const data = new Uint8ClampedArray(8 * width * height).fill(255);
  let [wrong, inked] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const own = ours.data[4 * (y * width + x) + 3] / 255;
      const colors = Array.from({ length: ZOOM ** 2 }, (_, part) =>
        onWhite(theirs, ZOOM * x + (part % ZOOM), ZOOM * y + Math.floor(part / ZOOM)),
      );
      const other = colors.filter((color) => 255 - Math.min(...color) > FAINTEST).length / colors.length;
      if (Math.max(own, other) > 0.5) inked++;
      if (Math.abs(own - other) > 0.5) wrong++;
      const both = Math.min(own, other);
      data.set(colors[0], 4 * (2 * y * width + x));
      data.set(
        [255 * (1 - other), 255 * (1 - own - other + both), 255 * (1 - own)],
        4 * ((2 * y + 1) * width + x),
      );
    }
  }
  return {
    wrong: wrong && wrong / inked,
    warnings: artwork.warnings,
    picture: { data, width: 2 * width, height },
  };
}

/** resvg's pixels are premultiplied. */
function onWhite({ data, width }: RGBAImage, x: number, y: number): number[] {
  const at = 4 * (y * width + x);
  return [0, 1, 2].map((channel) => data[at + channel] + 255 - data[at + 3]);
}
