import type { Drawing, Viewport } from '@isofield/scene';
import { checkViewport } from '@isofield/scene/internal/drawings';
import { outputArray } from '../options.ts';
import { type Output, resolve } from '../program/resolve.ts';
import type { Target } from './blocks.ts';
import type { Job } from './tiler.ts';

/** An array that holds a result. */
export type Pixels = Float32Array<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer>;

/** What an output is, and the array that holds it. */
export interface Format<Data> {
  readonly output: Output;
  readonly Type: new (length: number) => Data;
  readonly perPixel: number;
}

export const GRID: Format<Float32Array<ArrayBuffer>> = { output: 'values', Type: Float32Array, perPixel: 1 };
export const IMAGE: Format<Uint8ClampedArray<ArrayBuffer>> = {
  output: 'pixels',
  Type: Uint8ClampedArray,
  perPixel: 4,
};

/** Checks a call, and returns its job, its result, and that result as words to fill. */
export function planJob<Data extends Pixels>(
  owner: string,
  { output, Type, perPixel }: Format<Data>,
  drawing: Drawing,
  viewport: Viewport,
  into: Data | undefined,
) {
  checkViewport(viewport);
  const { width, height } = viewport;
  const job: Job = { program: resolve(drawing, output, viewport), output, width, height };
  const data = outputArray(`${owner}: into`, Type, perPixel * width * height, into);
  const words = new Int32Array(data.buffer, data.byteOffset, width * height);
  const target: Target = { width, height, words };
  return { job, target, result: { data, width, height } };
}
