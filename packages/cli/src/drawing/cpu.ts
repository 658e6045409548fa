import { rasterizeAsync } from '@isofield/raster';
import type { Backend } from './backend.ts';

/** Draws on all of the machine's cores. */
export function openCpu(): Backend {
  return {
    name: 'cpu',
    draw: (scene, viewport, onProgress) => rasterizeAsync(scene, viewport, { onProgress }),
    close() {},
  };
}
