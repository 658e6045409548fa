// A texture is a kind of parameter, so whatever takes, checks or keeps parameters' values does the same for its images.
import type { Param, TextureSource } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { isParam, isTextureSource } from '@isofield/field/internal/graph';
import { checkParamName, ParamNode } from '@isofield/field/internal/options';
import type { FillImage } from '../paint/fills.ts';
import type { RGBAImage } from '../viewport.ts';
import { copyImage, sameBytes } from './image.ts';
import { checkSource } from './sources.ts';

/** A parameter that holds an image. Its `value` is the default image. Made by {@link texture}. */
export type Texture = Param<RGBAImage<Uint8ClampedArray | Uint8Array>>;

/** What a paint step reads: a texture, or an image that is part of the scene. */
export type PaintImage = Texture | FillImage;

/** What a texture with no default shows until it is supplied. */
export const NO_IMAGE: FillImage = /* @__PURE__ */ Object.freeze({
  data: /* @__PURE__ */ new Uint8ClampedArray(4),
  width: 1,
  height: 1,
});

class TextureNode extends ParamNode<FillImage> {
  check(value: unknown): void {
    checkSource(`texture ${show(this.name)}`, value as TextureSource);
  }

  isDeclaredLike(other: Param): boolean {
    const { data, width, height } = this.value;
    if (!isTexture(other)) return false;
    return other.value.width === width && other.value.height === height && sameBytes(other.value.data, data);
  }
}

/**
 * Declares an image that you supply, and can replace on any frame, by its name in `params` or `stage.set`. Until you do,
 * or while yours is loading, it shows `image`, which is copied, or else nothing.
 *
 * @example
 * const card = layer(box({ size: [320, 180] }), { fill: { type: 'image', image: texture('film'), size: [320, 180] } });
 * stage.set({ film: video });
 */
export function texture(name: string, image?: RGBAImage<Uint8ClampedArray | Uint8Array>): Texture {
  checkParamName('texture', name);
  const value = image === undefined ? NO_IMAGE : copyImage(`texture ${show(name)}: default`, image);
  return new TextureNode(name, value, -Infinity, Infinity);
}

/** Whether something, such as one of a scene's `params`, is a texture. */
export function isTexture(value: unknown): value is Texture {
  return isParam(value) && isTextureSource(value.value);
}

/** The image that shows when none is supplied. */
export const defaultImage = (image: PaintImage): FillImage => (isTexture(image) ? image.value : image);

/** What all uses of one image share. */
export const imageKey = (image: PaintImage): string | FillImage => (isTexture(image) ? image.name : image);
