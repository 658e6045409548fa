import { rasterize } from '@isofield/raster';
import type { Backend } from './backend.ts';

export function openCpu(): Backend {
  return { name: 'cpu', draw: async (scene, viewport) => rasterize(scene, viewport), close() {} };
}
