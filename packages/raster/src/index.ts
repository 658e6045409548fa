export { rasterize, sample } from './draw.ts';
export type { RasterBackend } from './machine/machine.ts';
export type { BackendOptions, RasterizeOptions, SampleOptions } from './options.ts';
