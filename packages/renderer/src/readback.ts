import type { Viewport } from '@isofield/scene';
import { cropViewport } from '@isofield/scene/internal/drawings';
import type { Output, Painter } from './frame/painter.ts';

/** The largest piece that is drawn and read at once. It keeps every buffer far below the default limits. */
const PIECE_SIDE = 2048;

/** Draws a viewport piece by piece, and returns its pixels, four bytes each and with no padding. */
export async function readPixels(
  device: GPUDevice,
  painter: Painter,
  format: 'rgba8unorm' | 'r32float',
  viewport: Viewport,
  output: Output,
): Promise<ArrayBuffer> {
  const { width, height } = viewport;
  const pixels = new Uint32Array(width * height);
  const size = [Math.min(width, PIECE_SIDE), Math.min(height, PIECE_SIDE)];
  const rowPixels = Math.ceil(size[0] / 64) * 64;
  const { watch } = painter;
  const { texture, buffer } = watch.run(`make a picture of ${size[0]} × ${size[1]}`, () => ({
    texture: device.createTexture({
      size,
      format,
      usage: GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC,
    }),
    buffer: device.createBuffer({
      size: 4 * rowPixels * size[1],
      usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    }),
  }));
  try {
    for (let top = 0; top < height; top += PIECE_SIDE) {
      for (let left = 0; left < width; left += PIECE_SIDE) {
        const piece = cropViewport(
          viewport,
          left,
          top,
          Math.min(width - left, size[0]),
          Math.min(height - top, size[1]),
        );
        const mapped = watch.run('draw the scene', () => {
          const encoder = device.createCommandEncoder();
          painter.encode(encoder, texture, piece, { ...output, whole: viewport });
          encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * rowPixels }, [
            piece.width,
            piece.height,
          ]);
          device.queue.submit([encoder.finish()]);
          return buffer.mapAsync(GPUMapMode.READ);
        });
        // After a failed submit the buffer still maps, and holds zeros.
        await mapped.finally(() => watch.confirm());
        const rows = new Uint32Array(buffer.getMappedRange());
        for (let row = 0; row < piece.height; row++) {
          pixels.set(
            rows.subarray(row * rowPixels, row * rowPixels + piece.width),
            (top + row) * width + left,
          );
        }
        buffer.unmap();
      }
    }
  } finally {
    texture.destroy();
    buffer.destroy();
  }
  return pixels.buffer;
}
