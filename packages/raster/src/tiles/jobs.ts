import type { Drawing, RGBAImage, Viewport } from '@isofield/scene';
import {
  checkSceneParams,
  checkViewport,
  MAX_SIDE,
  type SceneNode,
  toScene,
} from '@isofield/scene/internal/drawings';
import {
  type Backdrops,
  backdropIn,
  backdropsWithin,
  type PictureSource,
  type Program,
  planBackdrops,
  planBlur,
} from '@isofield/scene/internal/program';
import { machineFor, type RasterBackend } from '../machine/machine.ts';
import { outputArray } from '../options.ts';
import { blurPicture } from '../paint/blur.ts';
import { type Output, resolve } from '../program/resolve.ts';
import type { BlurredPicture } from '../program/resolved.ts';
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

/** Draws a scene that is part of another. */
type DrawPart = (scene: SceneNode, viewport: Viewport, backdrops: Backdrops<BlurredPicture>) => RGBAImage;

/** Makes the pictures of a scene's backdrops. */
function drawBackdrops(scene: SceneNode, viewport: Viewport, draw: DrawPart, backend: RasterBackend) {
  const pictures: BlurredPicture[] = [];
  if (scene.nesting.backdrops === 0) return { pictures, viewport };
  checkSceneParams(scene, viewport.params);
  for (const read of planBackdrops(scene, viewport, viewport, MAX_SIDE)) {
    const image = draw(read.scene, read.source, {
      pictures: read.backdrops.map((at) => pictures[at]),
      viewport,
    });
    for (const { plan, backdrops } of read.pictures) {
      const picture = blurPicture(machineFor(backend), image, plan);
      for (const at of backdrops) pictures[at] = picture;
    }
  }
  return { pictures, viewport };
}

/** Checks a call, and draws its blurs. A part of a scene is given the `whole` viewport, and is `lent` its backdrops. */
export function planJob<Data extends Pixels>(
  owner: string,
  { output, Type, perPixel }: Format<Data>,
  drawing: Drawing,
  viewport: Viewport,
  into: Data | undefined,
  backend: RasterBackend,
  whole = viewport,
  lent?: Backdrops<BlurredPicture>,
): Planned<Data> {
  checkViewport(viewport);
  const { width, height } = viewport;
  const draw: DrawPart = (scene, part, own) =>
    runJob(planJob(owner, IMAGE, scene, part, undefined, backend, whole, own), backend);
  const backdrops =
    lent ??
    (output === 'pixels'
      ? drawBackdrops(toScene(drawing), viewport, draw, backend)
      : { pictures: [], viewport });
  const blurOf = ({ frames, values }: Program, blur: PictureSource) => {
    if ('backdrop' in blur) return backdropIn(backdrops, blur.backdrop, viewport);
    const plan = planBlur(blur, frames.table, values.numbers, viewport, MAX_SIDE);
    if (!plan) return undefined;
    return blurPicture(
      machineFor(backend),
      draw(blur.scene, plan.source, backdropsWithin(backdrops, blur)),
      plan,
    );
  };
  const job: Job = { program: resolve(drawing, output, viewport, { blurOf, whole }), output, width, height };
  const data = outputArray(`${owner}: into`, Type, perPixel * width * height, into);
  const words = new Int32Array(data.buffer, data.byteOffset, width * height);
  const target: Target = { width, height, words };
  return { job, target, result: { data, width, height } };
}
