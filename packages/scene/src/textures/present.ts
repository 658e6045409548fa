// Which picture an image shows in one frame, and whether a back end has to read it again.
import type { Params, TextureSource } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { paramValue } from '@isofield/field/internal/graph';
import { copyImage } from './image.ts';
import { type SourceKind, type SourceState, sourceKind, sourceState } from './sources.ts';
import { defaultImage, isTexture, type PaintImage } from './texture.ts';

/** One picture of a source. Bytes are a copy, and so never change. */
export interface PresentImage extends SourceState {
  readonly kind: SourceKind;
  readonly source: TextureSource;
}

/** Names an image in errors. */
export const describeImage = (image: PaintImage): string =>
  isTexture(image) ? `texture ${show(image.name)}` : 'an image fill';

/** What checked parameters give for an image, which may be its default. */
export const sourceOf = (image: PaintImage, params: Params | undefined): TextureSource =>
  isTexture(image) ? (paramValue(image, params) as TextureSource) : image;

/** A checked parameter's value, but if that is an image in bytes, a copy that later changes don't reach. */
export function withBytesCopied<Value>(value: Value): Value {
  return sourceKind(value) === 'bytes' ? (copyImage('texture', value) as Value) : value;
}

/** Gives `last` itself if that still shows the picture. A source that has none just now, as while a video seeks, keeps its last. */
export function presentImage(
  image: PaintImage,
  params: Params | undefined,
  last?: PresentImage,
): PresentImage {
  const given = sourceOf(image, params);
  const source = given === defaultImage(image) ? given : withBytesCopied(given);
  const kind = sourceKind(source) as SourceKind;
  const { width, height, stamp = kind === 'bytes' ? '' : undefined } = sourceState(source);
  if (width === 0) return last?.source === source ? last : presentImage(image, undefined, last);
  const isSame = last?.source === source && last.width === width && last.height === height;
  return isSame && stamp !== undefined && stamp === last.stamp
    ? last
    : { kind, source, width, height, stamp };
}
