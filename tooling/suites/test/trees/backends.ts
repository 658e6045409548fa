import { sharedDevice } from '@isofield/harness';
import { createTunedRenderer, PipelineCache } from '@isofield/renderer/internal';
import { silhouette } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { cpuBackends } from './cpu-backends.ts';

const device = await sharedDevice();

/** Each way to draw, with shaders of their own. All have `toImage` and `sample`. */
export function createBackends() {
  const pipelines = new PipelineCache(device);
  const tuned = (tuning) => createTunedRenderer(device, tuning, pipelines);
  const usual = { gpu: tuned({}), ...cpuBackends };
  return {
    /** As users get them. */
    usual,
    gpus: {
      gpu: usual.gpu,
      // A small picture then goes through as many levels as a 4K one does, with several tasks to a thread.
      'gpu with tiny tiles': tuned({ tileSizes: [32, 16, 8, 4], unbinnedLeaves: 0, maxThreads: 128 }),
      'gpu with lists that overflow': tuned({ tileSizes: [32, 8], unbinnedLeaves: 0, maxCapacity: 192 }),
      'gpu without binning': tuned({ unbinnedLeaves: Infinity }),
    },
    /** Every shape at every pixel. */
    unpruned: tuned({ tileSizes: [], unbinnedLeaves: Infinity }),
    /** On a device that reports smaller limits. */
    withLimits(limits) {
      const own = (name) => (typeof device[name] === 'function' ? device[name].bind(device) : device[name]);
      const small = new Proxy({}, { get: (_, name) => (name === 'limits' ? limits : own(name)) });
      return createTunedRenderer(small, {}, pipelines);
    },
    /** Compiles for these drawings at once, and not again as each new kind of kernel turns up. */
    compileFor(drawings) {
      for (const drawing of drawings)
        for (const one of [drawing, silhouette(drawing)]) pipelines.learn(toScene(one));
    },
  };
}
