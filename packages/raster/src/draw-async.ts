import type { Drawing, Grid, RGBAImage, Viewport } from '@isofield/scene';
import { machineFor } from './machine/machine.ts';
import { type BackendOptions, checkOptions, type RasterizeOptions, type SampleOptions } from './options.ts';
import { type Format, GRID, IMAGE, type Pixels, planJob } from './tiles/jobs.ts';
import { type AsyncOptions, checkAsyncOptions, defaultWorkers } from './workers/options.ts';
import { BlockQueue } from './workers/queue.ts';
import { shareOut } from './workers/share-out.ts';

async function draw<Data extends Pixels>(
  owner: string,
  format: Format<Data>,
  drawing: Drawing,
  viewport: Viewport,
  options: BackendOptions & AsyncOptions & { readonly into?: Data },
) {
  const backend = checkOptions(owner, options, ['workers', 'onProgress', 'signal']);
  const { workers, onProgress, signal } = options;
  checkAsyncOptions(owner, options);
  if (backend === 'wasm') machineFor(backend);

  const { job, target, result } = planJob(owner, format, drawing, viewport, options.into, backend);
  // The same drawing may be resolved again before this job is done.
  const program = {
    ...job.program,
    leaves: job.program.leaves.slice(),
    operators: job.program.operators.slice(),
  };
  const stop = new AbortController();
  signal?.addEventListener('abort', () => stop.abort(signal.reason), { signal: stop.signal });
  const work = {
    job: { ...job, program },
    backend,
    queue: new BlockQueue(target, onProgress),
    signal: stop.signal,
  };
  try {
    await shareOut(work, workers ?? (await defaultWorkers()));
  } finally {
    // If one worker failed, this stops the others.
    stop.abort();
  }
  return result;
}

/** Gives the same grid as `sample`, from workers. */
export function sampleAsync(
  drawing: Drawing,
  viewport: Viewport,
  options: SampleOptions & AsyncOptions = {},
): Promise<Grid> {
  return draw('sampleAsync', GRID, drawing, viewport, options);
}

/** Gives the same picture as `rasterize`, from workers. */
export function rasterizeAsync(
  drawing: Drawing,
  viewport: Viewport,
  options: RasterizeOptions & AsyncOptions = {},
): Promise<RGBAImage> {
  return draw('rasterizeAsync', IMAGE, drawing, viewport, options);
}
