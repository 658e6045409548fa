import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { findChromium, findSwiftShader, INSTRUCTIONS } from '../chromium/locate.ts';

const LINUX_GPU_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];
// From glibc's dlfcn.h; Node has no name for it.
const RTLD_NODELETE = 0x1000;

/** The Vulkan driver that the environment asks for, if any. */
export function chosenDriver(): string | undefined {
  return process.env.VK_DRIVER_FILES || process.env.VK_ICD_FILENAMES || undefined;
}

/** False where looking for a hardware adapter could only print warnings. */
export function mayHaveHardware(): boolean {
  return process.platform !== 'linux' || LINUX_GPU_DEVICES.some(existsSync);
}

/** Points Dawn instances created from now on at Chromium's SwiftShader. */
export function selectSoftwareDriver(): void {
  const chromium = findChromium();
  const manifest = chromium && findSwiftShader(chromium);
  if (!manifest) throw new Error(`This machine has no GPU and no software driver.\n${INSTRUCTIONS}`);
  // Vulkan loaders older than 1.3.207 know only the second name.
  process.env.VK_DRIVER_FILES = process.env.VK_ICD_FILENAMES = manifest;
}

/**
 * Dawn opens the Vulkan loader by name, and a machine without a GPU rarely has one on its library path.
 * Chromium keeps a copy beside its driver; once that is in the process, the name resolves to it.
 */
export function preloadLoaderBeside(manifest: string): void {
  const library = join(dirname(manifest), 'libvulkan.so.1');
  if (!existsSync(library)) return;
  try {
    process.dlopen({ exports: {} }, library, constants.dlopen.RTLD_LAZY | RTLD_NODELETE);
  } catch {
    // Node objects that it is no addon, but only after loading it.
  }
}
