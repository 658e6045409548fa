/** Real WebGPU in Node, on Dawn. Safe to bundle, with `webgpu` left external. */

/// <reference types="@webgpu/types" />
import { tmpdir } from 'node:os';
import { refuseIfCpuOnly } from './cpu-only.ts';
import { chosenDriver, mayHaveHardware, preloadLoaderBeside, selectSoftwareDriver } from './dawn/driver.ts';

const ADAPTER_OPTIONS: GPURequestAdapterOptions = { powerPreference: 'high-performance' };

// Dawn crashes the process if an instance or a device is collected while its work is in flight.
const retained: object[] = [];
let instance: Promise<GPU> | undefined;
let shared: Promise<GPUDevice> | undefined;

/**
 * A fresh adapter: the driver that `VK_DRIVER_FILES` names, else the machine's GPU, else SwiftShader.
 * Also installs WebGPU's globals, such as `GPUBufferUsage`.
 */
export async function requestAdapter(): Promise<GPUAdapter> {
  refuseIfCpuOnly('gpu');
  instance ??= createInstance();
  const adapter = await (await instance).requestAdapter(ADAPTER_OPTIONS);
  if (!adapter) throw new Error(`Dawn found no adapter with the Vulkan driver ${chosenDriver()}.`);
  return adapter;
}

/**
 * A fresh device, with default limits unless the descriptor asks for more. An error that no error scope
 * captures is thrown as an uncaught exception, which fails the test run.
 */
export async function requestDevice(descriptor: GPUDeviceDescriptor = {}): Promise<GPUDevice> {
  const device = await (await requestAdapter()).requestDevice(descriptor);
  retained.push(device);
  device.addEventListener('uncapturederror', (event) => {
    // Dawn reports from inside the offending call, so this stack points at it.
    const error = new Error(`Uncaptured WebGPU error: ${event.error.message}`);
    queueMicrotask(() => {
      throw error;
    });
  });
  return device;
}

/** This process's one device, for tests that leave it as they found it. Dawn compiles a shader once for each device. */
export function sharedDevice(): Promise<GPUDevice> {
  shared ??= requestDevice();
  return shared;
}

async function createInstance(): Promise<GPU> {
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
  const { create, globals } = await import('webgpu');
  Object.assign(globalThis, globals);
  const open = () => {
    const driver = chosenDriver();
    if (driver) preloadLoaderBeside(driver);
    const gpu = create([]);
    retained.push(gpu);
    return gpu;
  };

  if (chosenDriver()) return open();
  if (mayHaveHardware()) {
    const gpu = open();
    if (await gpu.requestAdapter(ADAPTER_OPTIONS)) return gpu;
  }
  selectSoftwareDriver();
  return open();
}
