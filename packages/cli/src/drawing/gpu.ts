import { createRenderer } from '@isofield/renderer';
import type { Backend } from './backend.ts';

/** Dawn crashes if its instance is collected before its devices, and keeps the process alive until it is. */
const instances = new Set<GPU>();

/** Draws with Dawn. It throws, saying why, if there is no Dawn, no adapter, or only one that is not allowed. */
export async function openGpu({ allowSoftware }: { allowSoftware: boolean }): Promise<Backend> {
  const { create, globals } = await import('webgpu').catch((cause) => {
    const isMissing = cause.code === 'ERR_MODULE_NOT_FOUND';
    throw isMissing ? new Error('Dawn is not installed. Add it with: npm install webgpu', { cause }) : cause;
  });
  Object.assign(globalThis, globals);
  const gpu = create([]);
  instances.add(gpu);
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('Dawn found no GPU. Use --backend cpu');
  if (adapter.info.isFallbackAdapter && !allowSoftware) throw new Error('Dawn found only a software GPU');
  const device = await adapter.requestDevice();
  const renderer = await createRenderer({ device });
  return {
    name: 'gpu',
    draw: (scene, viewport) => renderer.toImage(scene, viewport),
    close() {
      renderer.destroy();
      device.destroy();
    },
  };
}
