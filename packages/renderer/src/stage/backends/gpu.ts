import { ErrorWatch } from '../../error-watch.ts';
import type { OpenBackend } from './backend.ts';
import { holdSharedGpu } from './shared-device.ts';

// Not the browser's preferred format, but the one that a compute pass can write on every device.
const format = 'rgba8unorm';

/** Draws with WebGPU, on the device that the page's stages share. */
export const openGpuBackend: OpenBackend = async (canvas, scene) => {
  const { device, renderer, lost, release } = await holdSharedGpu();
  try {
    const context = canvas.getContext('webgpu');
    if (!context) {
      const message = 'mount: this canvas already has a context that is not WebGPU. Use a fresh one.';
      throw new DOMException(message, 'InvalidStateError');
    }
    const drawable = await renderer.prepare(scene, { format });
    const watch = new ErrorWatch(device);
    let configured = false;

    return {
      name: 'gpu',
      maxSize: device.limits.maxTextureDimension2D,
      lost,
      setScene: (next) => drawable.setScene(next),
      async draw(viewport) {
        watch.run('draw a frame', () => {
          if (!configured) {
            const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT;
            context.configure({ device, format, usage, alphaMode: 'premultiplied' });
            configured = true;
          }
          const encoder = device.createCommandEncoder();
          drawable.drawTo(encoder, context.getCurrentTexture(), viewport);
          device.queue.submit([encoder.finish()]);
        });
        // This rejects only when the device has gone, which `lost` reports.
        await device.queue.onSubmittedWorkDone().catch(() => {});
        // A buffer that could not be made fails the frame too, and says more.
        await watch.confirm().finally(drawable.confirm);
      },
      destroy() {
        if (configured) context.unconfigure();
        drawable.destroy();
        release();
      },
    };
  } catch (error) {
    release();
    throw error;
  }
};
