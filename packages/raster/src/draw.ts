import type { Drawing, Grid, RGBAImage, Viewport } from '@isofield/scene';
import { type BackendOptions, checkOptions, type RasterizeOptions, type SampleOptions } from './options.ts';
import { type Format, GRID, IMAGE, type Pixels, planJob, runJob } from './tiles/jobs.ts';

function draw<Data extends Pixels>(
  owner: string,
  format: Format<Data>,
  drawing: Drawing,
  viewport: Viewport,
  options: BackendOptions & { readonly into?: Data },
) {
  const backend = checkOptions(owner, options);
  return runJob(planJob(owner, format, drawing, viewport, options.into, backend), backend);
}

/** A field's value at each pixel's centre. Of a scene, it samples the silhouette. */
export function sample(drawing: Drawing, viewport: Viewport, options: SampleOptions = {}): Grid {
  return draw('sample', GRID, drawing, viewport, options);
}

/** Draws a scene, a layer or a field, with the same edges and colours as on the GPU. */
export function rasterize(drawing: Drawing, viewport: Viewport, options: RasterizeOptions = {}): RGBAImage {
  return draw('rasterize', IMAGE, drawing, viewport, options);
}
