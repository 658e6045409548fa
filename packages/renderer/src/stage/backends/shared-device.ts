import { createRenderer, type Renderer } from '../../renderer.ts';

interface Gpu {
  device: GPUDevice;
  renderer: Renderer;
}

interface Share {
  gpu: Promise<Gpu>;
  /** How to tell each holder that the device is lost. */
  holders: Set<() => void>;
}

interface Hold extends Gpu {
  /** Use this in place of `device.lost`, which keeps its listeners, and all they refer to, for the device's life. */
  lost: Promise<void>;
  release(): void;
}

let current: Share | undefined;

/**
 * The page's one device and renderer, so that its stages share their pipelines. The last holder to release
 * them destroys them, and a lost device is replaced at the next call.
 */
export async function holdSharedGpu(): Promise<Hold> {
  current ??= openShare();
  const share = current;
  let tell: () => void;
  const lost = new Promise<void>((resolve) => {
    tell = resolve;
    share.holders.add(tell);
  });
  const { device, renderer } = await share.gpu;
  const release = () => {
    share.holders.delete(tell);
    if (share.holders.size > 0) return;
    retire(share);
    renderer.destroy();
    device.destroy();
  };
  return { device, renderer, lost, release };
}

function openShare(): Share {
  const share: Share = { gpu: openGpu(), holders: new Set() };
  const onLost = () => {
    retire(share);
    for (const tell of share.holders) tell();
  };
  share.gpu.then(
    ({ device }) => device.lost.then(onLost),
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
