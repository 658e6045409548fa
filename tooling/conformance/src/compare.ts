import { fromSVG } from '@isofield/path';
import { rasterize } from '@isofield/raster';
import type { RgbaImage } from '@isofield/scene';
import { Resvg } from '@resvg/resvg-js';

/** Away from edges, a premultiplied channel may differ by this many 255ths. */
const SLACK = 4;

/** Where resvg's pixel differs from a neighbour by more than this, an edge runs. A gradient changes by less. */
const STEP = 12;

/** How our picture of a file differs from resvg's. */
export interface Comparison {
  /** Pixels that differ although resvg has no edge in them or in the four beside them. */
  readonly wrong: number;
  /** The largest difference at any pixel, in 255ths. resvg's own edges are off by up to 32. */
  readonly largest: number;
  readonly warnings: string[];
  /** Both premultiplied. */
  readonly ours: RgbaImage;
  readonly theirs: RgbaImage;
}

/** Draws a file both ways, `width` pixels wide. resvg draws `reference`, for a file that it cannot read itself. */
export async function compare(text: string, width: number, reference = text): Promise<Comparison> {
  const options = { fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false } } as const;
  const { pixels: expected, height } = new Resvg(reference, options).render();
  const { scene, viewBox, warnings } = await fromSVG(text);
  const ours = rasterize(scene, { width, height, bounds: viewBox });
  const { data } = ours;
  const row = 4 * width;
  let [wrong, largest] = [0, 0];
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    let difference = 0;
    for (let at = pixel; at < pixel + 4; at++) {
      if (at < pixel + 3) data[at] *= data[pixel + 3] / 255;
      difference = Math.max(difference, Math.abs(data[at] - expected[at]));
    }
    largest = Math.max(largest, difference);
    if (difference <= SLACK) continue;
    const isStepTo = (offset: number) =>
      [0, 1, 2, 3].some(
        (channel) => Math.abs(expected[pixel + channel] - expected[pixel + offset + channel]) > STEP,
      );
    if (![-row, row, pixel % row ? -4 : 0, (pixel + 4) % row ? 4 : 0].some(isStepTo)) wrong++;
  }
  return { wrong, largest, warnings, ours, theirs: { data: new Uint8ClampedArray(expected), width, height } };
}

/** Our picture, resvg's and their difference, side by side on white. */
export function sideBySide({ ours, theirs }: Comparison): RgbaImage {
  const { width, height } = ours;
  const data = new Uint8ClampedArray(12 * width * height).fill(255);
  for (let at = 0; at < ours.data.length; at++) {
    if (at % 4 === 3) continue;
    const [own, other] = [ours, theirs].map((image) => image.data[at] + 255 - image.data[at | 3]);
    const place = at + 8 * width * Math.floor(at / (4 * width));
    for (const [panel, level] of [own, other, 255 - Math.abs(own - other)].entries())
      data[place + 4 * width * panel] = level;
  }
  return { data, width: 3 * width, height };
}
