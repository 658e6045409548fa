/**
 * An image for a `texture` of `@isofield/scene`: straight-alpha sRGB bytes as in `ImageData`, an `<img>`, an
 * `ImageBitmap`, a canvas, a `<video>`, a `VideoFrame`, or a `GPUTexture` with premultiplied alpha.
 */
export type TextureSource =
  | { readonly width: number; readonly height: number; readonly data?: Uint8ClampedArray | Uint8Array }
  | { readonly displayWidth: number; readonly displayHeight: number };

/** Whether a checked value is an image. Every other object that a parameter holds is a list. */
export const isTextureSource = (value: unknown): value is TextureSource =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
