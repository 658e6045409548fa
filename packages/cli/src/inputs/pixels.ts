import type { Texels } from '@isofield/field';
import { checkGridSize } from '@isofield/field/internal/checks';
import { checkImageSize, type FillImage } from '@isofield/scene/internal/textures';
import type { Metadata } from 'sharp';
import { within } from '../io/messages.ts';

/** How PNG, JPEG and WebP files start. The library knows more formats, but is given only these. */
const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** The millimetres in each unit of resolution, by its number in Exif. */
const EXIF_UNITS: Readonly<Record<number, number>> = { 2: 25.4, 3: 10 };

export const isPicture = (bytes: Buffer) => SIGNATURES.test(bytes.toString('latin1', 0, 12));

async function openPicture(bytes: Buffer, ignoreIcc: boolean) {
  if (!isPicture(bytes)) throw new Error('not a PNG, JPEG or WebP file');
  // On demand, since it is slow to load.
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { autoOrient: true, ignoreIcc, limitInputPixels: false, failOn: 'error' });
  return { image, header: await within('a broken picture', () => image.metadata()) };
}

/** A picture as a browser shows it: upright, and in sRGB. */
export async function decodeImage(bytes: Buffer): Promise<FillImage> {
  const { image, header } = await openPicture(bytes, false);
  checkImageSize('the image', header.width, header.height);
  image.toColourspace('srgb').ensureAlpha().raw({ depth: 'uchar' });
  const { data, info } = await within('a broken picture', () => image.toBuffer({ resolveWithObject: true }));
  return { data, width: info.width, height: info.height };
}

/** A picture's pixels in 8 or 16 bits, turned upright, and their size if the file states it. No colour profile is applied. */
export async function decodePicture(bytes: Buffer): Promise<Texels & { mmPerPixel?: number }> {
  const { image, header } = await openPicture(bytes, true);
  checkGridSize('the image', header.width, header.height, header.width * header.height);
  const isDeep = header.depth === 'ushort';
  const [grey, colour] = isDeep ? ['grey16', 'rgb16'] : ['b-w', 'srgb'];
  image.toColourspace(header.channels === 1 ? grey : colour).raw({ depth: isDeep ? 'ushort' : 'uchar' });
  const { data, info } = await within('a broken picture', () => image.toBuffer({ resolveWithObject: true }));
  return {
    data: isDeep ? new Uint16Array(data.buffer, data.byteOffset, data.length / 2) : data,
    width: info.width,
    height: info.height,
    mmPerPixel: await pixelSizeOf(bytes, header),
  };
}

/** The library's own figure is sound only for a JPEG. For the others it may be a default, or a mere ratio. */
async function pixelSizeOf(bytes: Buffer, header: Metadata): Promise<number | undefined> {
  const { format, density, resolutionUnit, exif } = header;
  if (format === 'png') {
    // The chunk holds the pixels in a unit along x and y, and then 1 if that unit is the metre.
    const at = bytes.subarray(0, bytes.indexOf('IDAT')).indexOf('\0\0\0\x09pHYs');
    const perMetre = at >= 0 && bytes[at + 16] === 1 ? bytes.readUInt32BE(at + 8) : 0;
    if (perMetre === 0) return undefined;
    // The file can't hold most whole numbers of dots to the inch, and has the nearest that it can.
    const perInch = Math.round(perMetre * 0.0254);
    return Math.abs(perInch / 0.0254 - perMetre) < 1 ? 25.4 / perInch : 1000 / perMetre;
  }
  if (!resolutionUnit) return undefined;
  if (format === 'jpeg' || !exif) return density && 25.4 / density;
  const { default: readExif } = await import('exif-reader');
  const { XResolution: perUnit, ResolutionUnit: unit = 2 } = readExif(exif).Image ?? {};
  return (perUnit && EXIF_UNITS[unit] / perUnit) || undefined;
}
