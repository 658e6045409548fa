import type { MountOptions } from '../types.ts';
import type { Backend, OpenBackend } from './backend.ts';
import { openCpuBackend } from './cpu.ts';

/** Only a page that draws on the GPU downloads the shaders. */
const openGpuBackend: OpenBackend = async (canvas, scene) =>
  (await import('./gpu.ts')).openGpuBackend(canvas, scene);

const OPENERS: Record<Backend['name'], OpenBackend> = { gpu: openGpuBackend, cpu: openCpuBackend };

/** How one stage opens its back end. It keeps to its first, since a canvas never changes its kind of context. */
export function chooseBackend(wanted: MountOptions['backend'] = 'auto'): OpenBackend {
  let open = wanted === 'auto' ? openBest : OPENERS[wanted];
  return async (canvas, scene) => {
    const backend = await open(canvas, scene);
    open = OPENERS[backend.name];
    return backend;
  };
}

const openBest: OpenBackend = async (canvas, scene) => {
  try {
    if (await hasHardwareAdapter()) return await openGpuBackend(canvas, scene);
  } catch (error) {
    // The browser's refusals, of a device or a context, are of this class. A fault in the scene is not.
    if (!(error instanceof DOMException)) throw error;
  }
  return openCpuBackend(canvas, scene);
};

/** WebGPU in software is far slower than the CPU path. */
async function hasHardwareAdapter(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) return false;
  // Older browsers have the flag on the adapter itself.
  return !(adapter.info?.isFallbackAdapter ?? Reflect.get(adapter, 'isFallbackAdapter'));
}
