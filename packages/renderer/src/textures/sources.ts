// Which sources a device can load, and how.
import type { PresentImage } from '@isofield/scene/internal/textures';

/** Up to this many pixels, mipmaps take less time on the CPU than their passes take to set up. */
const SMALL = 128 * 128;

const fits = ({ limits }: GPUDevice, { width, height }: PresentImage) =>
  Math.max(width, height) <= limits.maxTextureDimension2D;

/** Bytes that go this way need no texture of their own, so a side may be longer than the device allows. */
export function isLoadedOnCpu(device: GPUDevice, present: PresentImage): boolean {
  return present.kind === 'bytes' && (present.width * present.height <= SMALL || !fits(device, present));
}

/** Throws what the device would report only later, and less clearly. */
export function checkLoadable(device: GPUDevice, subject: string, present: PresentImage): void {
  const { kind, source, width, height } = present;
  if (kind === 'drawable' && !fits(device, present)) {
    throw new RangeError(
      `${subject}: ${width} × ${height} pixels are past the device's limit of ${device.limits.maxTextureDimension2D} to a side`,
    );
  }
  if (kind !== 'gpu') return;
  const { usage, dimension, sampleCount, format } = source as GPUTexture;
  if (!(usage & GPUTextureUsage.TEXTURE_BINDING))
    throw new TypeError(`${subject}: a GPUTexture must have the usage TEXTURE_BINDING`);
  if (dimension !== '2d' || sampleCount > 1 || /int$|depth|stencil/.test(format))
    throw new TypeError(`${subject}: a GPUTexture must be 2D, with one sample and a format of colours`);
}
