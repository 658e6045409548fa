import { existsSync } from 'node:fs';
import { within } from '../io/messages.ts';
import type { Backend } from './backend.ts';
import { openCpu } from './cpu.ts';
import { openGpu } from './gpu.ts';

export const BACKENDS = ['auto', 'gpu', 'cpu'] as const;

const LINUX_GPU_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/** Opens the back end that `--backend` names. */
export async function openBackend(choice: (typeof BACKENDS)[number]): Promise<Backend> {
  if (choice === 'cpu') return openCpu();
  if (choice === 'gpu') return within('--backend gpu', () => openGpu({ allowSoftware: true }));
  // On a server with no GPU, Dawn would print warnings that nothing can silence.
  if (process.platform === 'linux' && !LINUX_GPU_DEVICES.some(existsSync)) return openCpu();
  // WebGPU in software is far slower than the CPU path.
  return openGpu({ allowSoftware: false }).catch(openCpu);
}
