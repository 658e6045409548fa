import type { Drawing, Grid, RgbaImage, Viewport } from '@isofield/scene';
import { machineFor } from './machine/machine.ts';
import { checkOptions, type RasterizeOptions, type SampleOptions } from './options.ts';
import { GRID, IMAGE, planJob } from './tiles/jobs.ts';
import { Tiler } from './tiles/tiler.ts';

/** A field's value at each pixel's centre. Of a scene, it samples the silhouette. */
export function sample(drawing: Drawing, viewport: Viewport, options: SampleOptions = {}): Grid {
  const machine = machineFor(checkOptions('sample', options));
  const { job, whole, result } = planJob('sample', GRID, drawing, viewport, options.into);
  new Tiler(machine, job).fill(whole);
  return result;
}

/** Draws a scene, a layer or a field, with the same edges and colours as on the GPU. */
export function rasterize(drawing: Drawing, viewport: Viewport, options: RasterizeOptions = {}): RgbaImage {
  const machine = machineFor(checkOptions('rasterize', options));
  const { job, whole, result } = planJob('rasterize', IMAGE, drawing, viewport, options.into);
  new Tiler(machine, job).fill(whole);
  return result;
}
