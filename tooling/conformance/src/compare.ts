import { fromSVG } from '@isofield/path';
import { rasterize } from '@isofield/raster';
import type { RGBAImage } from '@isofield/scene';
import { Resvg } from '@resvg/resvg-js';
import { FONT_FILES, fonts } from './fonts.ts';

/** Away from edges, a premultiplied channel may differ by this many 255ths. */
const MARGIN = 4;

/** resvg blurs with three boxes, which the specification lets stray 3% from a Gaussian. */
const MARGIN_OF_BLUR = 8;

/** Where resvg's pixel differs from a neighbour by more than this, an edge runs. A gradient changes by less. */
const STEP = 12;

const ZOOM = 8;

/** How our picture of a file differs from resvg's. */
export interface Comparison {
  /** Pixels that differ although resvg draws no edge within one pixel of their centres. */
  readonly wrong: number;
  /** The largest difference at any pixel, in 255ths. resvg's own edges are off by up to 32. */
  readonly largest: number;
  readonly warnings: string[];
  /** Both premultiplied. */
  readonly ours: RGBAImage;
  readonly theirs: RGBAImage;
}

/** Draws a file both ways, `width` pixels wide. resvg draws `reference`, for a file that it cannot read itself. */
export async function compare(text: string, width: number, reference = text): Promise<Comparison> {
  const theirs = drawWithResvg(reference, width);
  const { scene, viewBox, warnings } = await fromSVG(text, { fonts });
  const ours = rasterize(scene, { width, height: theirs.height, bounds: viewBox });
  const { data } = ours;
  const margin = /<fe(GaussianBlur|DropShadow)/.test(reference) ? MARGIN_OF_BLUR : MARGIN;
  let closeUp: RGBAImage | undefined;
  let [wrong, largest] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) data[at + channel] *= data[at + 3] / 255;
    const difference = differenceOf(data, at, theirs.data, at);
    largest = Math.max(largest, difference);
    if (difference <= margin) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)].map((index) => index + 0.5);
    if (hasEdgeNear(theirs, x, y, 1)) continue;
    // A sliver or a sharp tip can fall between resvg's samples, so it gets a closer look.
    closeUp ??= drawWithResvg(reference, ZOOM * width);
    if (!hasEdgeNear(closeUp, ZOOM * x, ZOOM * y, ZOOM)) wrong++;
  }
  return { wrong, largest, warnings, ours, theirs };
}

export function drawWithResvg(text: string, width: number): RGBAImage {
  const font = { loadSystemFonts: false, fontFiles: text.includes('<text') ? FONT_FILES : [] };
  const options = { fitTo: { mode: 'width', value: width }, font } as const;
  const { pixels, height } = new Resvg(text, options).render();
  return { data: new Uint8ClampedArray(pixels), width, height };
}

function differenceOf(a: ArrayLike<number>, atA: number, b: ArrayLike<number>, atB: number): number {
  let most = 0;
  for (let channel = 0; channel < 4; channel++)
    most = Math.max(most, Math.abs(a[atA + channel] - b[atB + channel]));
  return most;
}

/** Whether, of the pixels whose centres are within `radius` of a point, one differs sharply from that at the point. */
function hasEdgeNear({ data, width, height }: RGBAImage, x: number, y: number, radius: number): boolean {
  const middle = 4 * (Math.floor(y) * width + Math.floor(x));
  for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(height, y + radius); row++) {
    for (let column = Math.max(0, Math.floor(x - radius)); column < Math.min(width, x + radius); column++) {
      const isNear = (column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2 <= radius ** 2;
      if (isNear && differenceOf(data, middle, data, 4 * (row * width + column)) > STEP) return true;
    }
  }
  return false;
}

/** Our picture, resvg's and their difference, side by side on white. */
export function sideBySide({ ours, theirs }: Comparison): RGBAImage {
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
