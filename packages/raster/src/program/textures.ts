// Reads the pixels of a program's images. What a browser holds is read back through a 2D canvas.
import type { Params } from '@isofield/field';
import type { RGBAImage } from '@isofield/scene';
import type { Program } from '@isofield/scene/internal/program';
import {
  describeImage,
  type Mipmaps,
  type PaintImage,
  type PresentImage,
  presentImage,
  sourceOf,
} from '@isofield/scene/internal/textures';

/** What was last read of each source, with the levels that have been made of it since. */
const lastRead = /* @__PURE__ */ new WeakMap<object, { present: PresentImage; mipmaps: Mipmaps }>();

function pixelsOf(image: PaintImage, { kind, source, width, height }: PresentImage): RGBAImage {
  if (kind === 'bytes') return source as RGBAImage;
  if (kind === 'gpu')
    throw new TypeError(
      `${describeImage(image)} is a GPUTexture, which only a renderer on its device can read`,
    );
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`${describeImage(image)}: the browser has no canvas of ${width} × ${height}`);
  context.drawImage(source as CanvasImageSource, 0, 0, width, height);
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}

function mipmapsOf(image: PaintImage, params: Params | undefined): Mipmaps {
  const given = sourceOf(image, params);
  const own = lastRead.get(given);
  const present = presentImage(image, params, own?.present);
  if (present === own?.present) return own.mipmaps;
  // The same bytes may come in another object.
  const known = present.kind === 'bytes' && lastRead.get(present.source);
  const read = known || { present, mipmaps: [pixelsOf(image, present)] };
  lastRead.set(given, read).set(present.source, read);
  return read.mipmaps;
}

/** By the numbers that steps know them by. */
export function resolveTextures({ values }: Program, params: Params | undefined): Map<number, Mipmaps> {
  return new Map(
    Array.from(values.images.values(), ({ image, position }) => [position, mipmapsOf(image, params)]),
  );
}
