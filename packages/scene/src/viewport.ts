import type { Bounds, Params } from '@isofield/field';
import { checkNames, reject } from '@isofield/field/internal/checks';

/** Which part of the plane to draw, on how many pixels, with which parameter values. */
export interface Viewport {
  /** Pixels in a row. An image or a grid has at most 16,384. */
  readonly width: number;
  /** Rows of pixels. An image or a grid has at most 16,384. */
  readonly height: number;
  /** The outer edges of the pixels. Values are taken at their centres. */
  readonly bounds: Bounds;
  /** Values by name. A parameter that is left out takes its default. */
  readonly params?: Params;
}

/** Straight-alpha sRGB bytes, four to a pixel and the top row first, as in `ImageData`. */
export interface RGBAImage<Bytes extends Uint8ClampedArray | Uint8Array = Uint8ClampedArray<ArrayBuffer>> {
  /** Red, green, blue and alpha from 0 to 255: `width × height × 4` bytes. */
  readonly data: Bytes;
  /** Pixels in a row. */
  readonly width: number;
  /** Rows of pixels. */
  readonly height: number;
}

/** A field's values at pixel centres, the top row first. */
export interface Grid {
  /** `width × height` values, in the field's units. */
  readonly data: Float32Array<ArrayBuffer>;
  /** Values in a row. */
  readonly width: number;
  /** Rows of values. */
  readonly height: number;
}

/** The longest side of an image or grid, in pixels. */
export const MAX_SIDE = 16_384;

/** Throws unless a viewport's size and bounds make sense. */
export function checkViewport(viewport: Viewport, maxSide = MAX_SIDE): void {
  checkNames('viewport', viewport, ['width', 'height', 'bounds', 'params']);
  for (const side of ['width', 'height'] as const) {
    const pixels = viewport[side];
    if (!Number.isInteger(pixels) || pixels < 1)
      reject(`viewport: ${side}`, 'a whole number from 1 up', pixels);
    if (pixels > maxSide)
      throw new RangeError(`viewport: a ${side} of ${pixels} is past the limit of ${maxSide}`);
  }
  checkBounds('viewport: bounds', viewport.bounds);
}

/** Throws unless `bounds` is a box with some area. `subject` names it. */
export function checkBounds(subject: string, bounds: Bounds): void {
  const isBox = Array.isArray(bounds) && bounds.length === 4 && bounds.every(Number.isFinite);
  if (!isBox || !(bounds[0] < bounds[2] && bounds[1] < bounds[3])) {
    reject(subject, 'a finite [minX, minY, maxX, maxY] with some width and height', bounds);
  }
}

/** The width and height of one pixel, in world units. */
export function pixelSize({ width, height, bounds }: Viewport): [number, number] {
  return [(bounds[2] - bounds[0]) / width, (bounds[3] - bounds[1]) / height];
}

/** The part of a viewport that a rectangle of its pixels shows. */
export function cropViewport(
  viewport: Viewport,
  left: number,
  top: number,
  width: number,
  height: number,
): Viewport {
  const [stepX, stepY] = pixelSize(viewport);
  const [minX, minY] = viewport.bounds;
  const bounds: Bounds = [
    minX + left * stepX,
    minY + top * stepY,
    minX + (left + width) * stepX,
    minY + (top + height) * stepY,
  ];
  return { width, height, bounds, params: viewport.params };
}

/** The scale of a distance fill that names none. */
export function defaultDistanceScale({ bounds }: Pick<Viewport, 'bounds'>): number {
  return Math.min(bounds[2] - bounds[0], bounds[3] - bounds[1]) / 2;
}
