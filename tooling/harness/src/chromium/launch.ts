import type { Browser } from 'playwright-core';
import { refuseIfCpuOnly } from '../cpu-only.ts';
import { findChromium, INSTRUCTIONS } from './locate.ts';

// With fewer than these, Chromium loses the device or leaves WebGPU canvases out of screenshots.
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/** Starts headless Chromium. With `webgpu: false`, pages find no adapter. */
export async function launchBrowser({ webgpu = true } = {}): Promise<Browser> {
  refuseIfCpuOnly('browser');
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`Found no Chromium.\n${INSTRUCTIONS}`);
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launch({
      executablePath,
      // On a busy machine, the watchdog takes a software GPU's slow compile for a hang.
      args: ['--disable-quic', '--disable-gpu-watchdog', ...(webgpu ? SOFTWARE_WEBGPU : ['--disable-gpu'])],
    });
  } catch (cause) {
    throw new Error(`${executablePath} did not start.\n${INSTRUCTIONS}`, { cause });
  }
}
