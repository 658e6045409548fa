import { createRenderer, type Renderer } from '../../renderer.ts';

interface Gpu {
  device: GPUDevice;
  renderer: Renderer;
}

interface Share {
  gpu: Promise<Gpu>;
  holders: number;
}

let current: Share | undefined;

/**
 * The page's one device and renderer, so that its stages share their pipelines. The last holder to release
 * them destroys them, and a lost device is replaced at the next call.
 */
export async function holdSharedGpu(): Promise<Gpu & { release(): void }> {
  current ??= openShare();
  const share = current;
  share.holders++;
  const { device, renderer } = await share.gpu;
  const release = () => {
    if (--share.holders > 0) return;
    retire(share);
    renderer.destroy();
    device.destroy();
  };
  return { device, renderer, release };
}

function openShare(): Share {
  const share = { gpu: openGpu(), holders: 0 };
  share.gpu.then(
    ({ device }) => device.lost.then(() => retire(share)),
    () => retire(share),
  );
  return share;
}

function retire(share: Share): void {
  if (current === share) current = undefined;
}

async function openGpu(): Promise<Gpu> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter)
    throw new DOMException(`mount: WebGPU is not available. ${whyUnavailable()}`, 'NotSupportedError');
  const device = await adapter.requestDevice({ label: 'Isofield stages' });
  try {
    return { device, renderer: await createRenderer({ device }) };
  } catch (error) {
    device.destroy();
    throw error;
  }
}

function whyUnavailable(): string {
  if (navigator.gpu) return 'The browser offers no adapter; hardware acceleration may be switched off.';
  return isSecureContext
    ? 'This browser does not support it.'
    : 'It needs a page served over HTTPS or from localhost.';
}
