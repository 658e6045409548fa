import { requestDevice } from '@isofield/harness';
import { seededRandom } from '@isofield/harness/random';
import { rasterize, sample } from '@isofield/raster';
import { createTunedRenderer, PipelineCache } from '@isofield/renderer/internal';
import { treeMaker } from './random-tree.ts';

const device = await requestDevice();
const pipelines = new PipelineCache(device);
const tuned = (tuning) => createTunedRenderer(device, tuning, pipelines);

export { device };

/** Every shape at every pixel. */
export const unpruned = tuned({ tileSizes: [] });

export const gpu = tuned({});

const cpu = (backend) => ({
  toImage: async (drawing, viewport) => rasterize(drawing, viewport, { backend }),
  sample: async (drawing, viewport) => sample(drawing, viewport, { backend }),
});

/** Each way to draw. All have `toImage` and `sample`. */
export const backends = {
  gpu,
  // A small picture then goes through as many levels as a 4K one does, with several tasks to a thread.
  'gpu with tiny tiles': tuned({ tileSizes: [32, 16, 8, 4], narrowLeaves: 0, maxThreads: 128 }),
  'gpu with lists that overflow': tuned({ tileSizes: [32, 8], narrowLeaves: 0, maxCapacity: 192 }),
  'cpu (WebAssembly)': cpu('wasm'),
  'cpu (JavaScript)': cpu('javascript'),
};

// A tree this large has every kernel, so the shaders are compiled once and not as each new kind turns up.
await gpu.toImage(treeMaker(seededRandom(1)).tree(2000), { width: 1, height: 1, bounds: [0, 0, 1, 1] });

/** The back ends as users get them, without the unusual tunings. */
export const defaultBackends = Object.fromEntries(
  Object.entries(backends).filter(([name]) => !name.includes(' with ')),
);
