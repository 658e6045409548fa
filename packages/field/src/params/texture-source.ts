/**
 * An image for a `texture` of `@isofield/scene`: straight-alpha sRGB bytes as in `ImageData`, an `<img>`, an
 * `ImageBitmap`, a canvas, a `<video>`, a `VideoFrame`, or a `GPUTexture` with premultiplied alpha.
 */
export type TextureSource =
  | {
      /** In pixels. */
      readonly width: number;
      /** In pixels. */
      readonly height: number;
      /** Four bytes for each pixel, row by row from the top. */
      readonly data?: Uint8ClampedArray | Uint8Array;
    }
  | {
      /** A `VideoFrame`'s width in pixels. */
      readonly displayWidth: number;
      /** A `VideoFrame`'s height in pixels. */
      readonly displayHeight: number;
    };

/** Whether a checked value is an image. Every other object that a parameter holds is a list. */
export const isTextureSource = (value: unknown): value is TextureSource =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
