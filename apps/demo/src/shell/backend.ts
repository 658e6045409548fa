import type { MountOptions, Stage } from '@isofield/renderer';
import { find } from './elements.ts';

/** `?backend=gpu` or `?backend=cpu` in the address forces one, to compare them. */
export function wantedBackend(): MountOptions['backend'] {
  const wanted = new URLSearchParams(location.search).get('backend');
  return wanted === 'gpu' || wanted === 'cpu' ? wanted : 'auto';
}

/** Says what draws the picture, since its speed means little without that. */
export async function showBackend({ backend }: Stage): Promise<void> {
  find('#backend').textContent = backend === 'cpu' ? 'The CPU' : await describeGpu();
}

async function describeGpu(): Promise<string> {
  const info = (await navigator.gpu.requestAdapter())?.info;
  if (info?.isFallbackAdapter) return 'WebGPU, in software';
  const name = info?.description || [info?.vendor, info?.architecture].join(' ').trim();
  return name ? `WebGPU, on ${name}` : 'WebGPU';
}
