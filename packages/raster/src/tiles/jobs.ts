import type { Drawing, Viewport } from '@isofield/scene';
import { checkViewport, MAX_SIDE } from '@isofield/scene/internal/drawings';
import { type Blur, type Program, planBlur } from '@isofield/scene/internal/program';
import { machineFor, type RasterBackend } from '../machine/machine.ts';
import { outputArray } from '../options.ts';
import { blurPicture } from '../paint/blur.ts';
import { type Output, resolve } from '../program/resolve.ts';
import { listBlocks, placeBlock, type Target } from './blocks.ts';
import { type Job, Tiler } from './tiler.ts';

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

/** A job, its result, and that result as words to fill. */
export interface Planned<Data> {
  readonly job: Job;
  readonly target: Target;
  readonly result: { data: Data; width: number; height: number };
}

/** Does a job on this thread. */
export function runJob<Data>(
  { job, target, result }: Planned<Data>,
  backend: RasterBackend,
): Planned<Data>['result'] {
  const tiler = new Tiler(machineFor(backend), job);
  for (const block of listBlocks(job)) placeBlock(target, block, tiler.fill(block));
  return result;
}

/** Checks a call, and draws its blurs. `whole` is the viewport that this one serves. */
export function planJob<Data extends Pixels>(
  owner: string,
  { output, Type, perPixel }: Format<Data>,
  drawing: Drawing,
  viewport: Viewport,
  into: Data | undefined,
  backend: RasterBackend,
  whole = viewport,
): Planned<Data> {
  checkViewport(viewport);
  const { width, height } = viewport;
  const blurOf = ({ frames, values }: Program, blur: Blur) => {
    const plan = planBlur(blur, frames.table, values.numbers, viewport, MAX_SIDE);
    if (!plan) return undefined;
    const children = planJob(owner, IMAGE, blur.scene, plan.source, undefined, backend, whole);
    return blurPicture(machineFor(backend), runJob(children, backend), plan);
  };
  const job: Job = { program: resolve(drawing, output, viewport, { blurOf, whole }), output, width, height };
  const data = outputArray(`${owner}: into`, Type, perPixel * width * height, into);
  const words = new Int32Array(data.buffer, data.byteOffset, width * height);
  const target: Target = { width, height, words };
  return { job, target, result: { data, width, height } };
}
