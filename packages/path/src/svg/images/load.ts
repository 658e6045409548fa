// Images are read before anything is drawn, since their decoders load on demand.
import { show } from '@isofield/field/internal/checks';
import type { RGBAImage } from '@isofield/scene';
import { copyImage } from '@isofield/scene/internal/textures';
import { type Document, readDocument } from '../document/document.ts';
import { type Element, hrefOf } from '../document/element.ts';
import { BUDGETS, MAX_EMBEDDING } from '../document/limits.ts';
import { type Report, refuse } from '../document/report.ts';
import type { Size } from '../style/values.ts';
import { shrink } from './shrink.ts';

/** A file, with what each of its `image` elements holds. */
export interface File {
  readonly document: Document;
  readonly report: Report;
  readonly images: ReadonlyMap<Element, Image>;
}

/** Pixels, and how many there were before they were shrunk. */
export interface Bitmap {
  pixels: RGBAImage;
  readonly size: Size;
}

/** A string says why there is none. */
export type Image = Bitmap | File | string;

// Node, pages and workers all have these.
declare const atob: (text: string) => string;
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const DATA_URL = /^data:([^,]*),/i;

/** Reads a file and the images in it. With `skipped`, that is what each image is, and none is decoded. */
export async function loadFile(text: string, outermost: Report, skipped?: string): Promise<File> {
  const bitmaps: Bitmap[] = [];

  async function load(own: string, report: Report, depth: number): Promise<File> {
    const document = readDocument(own, report);
    const images = new Map<Element, Image>();
    const byLink = new Map<string, Image>();
    for (const element of document.images) {
      const link = hrefOf(element) ?? '';
      const image = skipped ?? byLink.get(link) ?? (await loadImage(link, element, report, depth));
      byLink.set(link, image);
      images.set(element, image);
    }
    return { document, report, images };
  }

  async function loadImage(link: string, element: Element, report: Report, depth: number): Promise<Image> {
    const header = DATA_URL.exec(link);
    if (!header) return link ? `${show(link)} is outside the file, and is not read` : 'it has no href';
    try {
      const bytes = bytesOf(link.slice(header[0].length), /;\s*base64\s*$/i.test(header[1]));
      if (/^image\/svg/i.test(header[1])) {
        if (depth >= MAX_EMBEDDING) refuse(MAX_EMBEDDING, 'levels of SVG files within each other');
        const inner = new TextDecoder().decode(bytes);
        return await load(inner, report.embed(inner, element), depth + 1);
      }
      const pixels = await decode(bytes, report);
      if (!pixels)
        return `the image is left out, since it is no PNG, JPEG or SVG file, but ${show(header[1].split(';')[0])}`;
      bitmaps.push({ pixels, size: [pixels.width, pixels.height] });
      return bitmaps[bitmaps.length - 1];
    } catch (error) {
      const { message } = error as Error;
      if (error instanceof RangeError && message.startsWith('fromSVG: ')) throw error;
      return `the image is broken, and is left out: ${message.replace(/^fromSVG: /, '')}`;
    }
  }

  const file = await load(text, outermost, 0);
  fitTogether(bitmaps, outermost);
  // A layer compares an image with its own copy byte by byte, unless it is given that copy.
  for (const bitmap of bitmaps) bitmap.pixels = copyImage('fromSVG', bitmap.pixels) as RGBAImage;
  return file;
}

function bytesOf(data: string, isBase64: boolean): Uint8Array {
  // Unlike `decodeURIComponent`, a browser lets a lone percent sign stand.
  const plain = data
    .replace(/[\x80-\uffff]+/g, encodeURIComponent)
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const characters = isBase64 ? atob(plain) : plain;
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** By its first bytes, since files often name the wrong type. */
async function decode(bytes: Uint8Array, report: Report): Promise<RGBAImage | undefined> {
  if (bytes[0] === 0x89 && bytes[1] === 0x50) return (await import('./png.ts')).decodePNG(bytes, report);
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  const { default: jpeg } = await import('jpeg-js');
  const { most, of } = BUDGETS.pixels;
  try {
    const { data, width, height } = jpeg.decode(bytes, {
      useTArray: true,
      maxResolutionInMP: most / 1e6,
      maxMemoryUsageInMB: 1024,
    });
    report.spend('pixels', width * height);
    return { data: new Uint8ClampedArray(data), width, height };
  } catch (error) {
    if (String(error).includes('maxResolutionInMP')) refuse(most, of);
    throw error;
  }
}

/** The most pixels that a file's images keep in all, so that its scene stays small enough to save and send. */
const MAX_IMAGE_PIXELS = 2 ** 22;

/** Shrinks the largest images until they are within that. */
function fitTogether(bitmaps: readonly Bitmap[], report: Report): void {
  const countOf = ({ pixels }: Bitmap) => pixels.width * pixels.height;
  let room = MAX_IMAGE_PIXELS;
  for (const [at, bitmap] of bitmaps.toSorted((a, b) => countOf(a) - countOf(b)).entries()) {
    const share = room / (bitmaps.length - at);
    if (countOf(bitmap) > share) {
      bitmap.pixels = shrink(bitmap.pixels, share);
      report.warn(
        undefined,
        `images are scaled down to ${MAX_IMAGE_PIXELS.toLocaleString('en')} pixels in all`,
      );
    }
    room -= countOf(bitmap);
  }
}
