import { rasterize, sample } from '@isofield/raster';
import { machineFor } from '../../../../packages/raster/src/machine/machine.ts';
import { listBlocks, placeBlock } from '../../../../packages/raster/src/tiles/blocks.ts';
import { IMAGE, planJob } from '../../../../packages/raster/src/tiles/jobs.ts';
import { Tiler } from '../../../../packages/raster/src/tiles/tiler.ts';

const cpu = (backend) => ({
  toImage: async (drawing, viewport) => rasterize(drawing, viewport, { backend }),
  sample: async (drawing, viewport) => sample(drawing, viewport, { backend }),
});

export const cpuBackends = { 'cpu (WebAssembly)': cpu('wasm'), 'cpu (JavaScript)': cpu('javascript') };

/** Every shape at every pixel. */
export function rasterizeUnpruned(drawing, viewport) {
  const { job, target, result } = planJob('rasterize', IMAGE, drawing, viewport, undefined, 'wasm');
  const tiler = new Tiler(machineFor('wasm'), job, false);
  for (const block of listBlocks(job)) placeBlock(target, block, tiler.fill(block));
  return result;
}
