export { type FromBitmapOptions, fromBitmap } from './bitmaps/from-bitmap.ts';
export { rasterize, sample } from './draw.ts';
export { rasterizeAsync, sampleAsync } from './draw-async.ts';
export type { RasterBackend } from './machine/machine.ts';
export type { BackendOptions, RasterizeOptions, SampleOptions } from './options.ts';
export {
  type PackedPoints,
  type PointSamples,
  type SamplePointsOptions,
  samplePoints,
} from './points/sample-points.ts';
export type { AsyncOptions } from './workers/options.ts';
