// An image takes whole rows of the atlas, in which its levels stand end to end, row after row.
import type { RGBAImage } from '@isofield/scene';
import { levelOf, levelSizes, type PresentImage } from '@isofield/scene/internal/textures';
import { ATLAS_SIDE } from '../shaders/layouts.ts';

export function rowsFor({ width, height }: Pick<PresentImage, 'width' | 'height'>): number {
  return Math.ceil(
    levelSizes(width, height).reduce((sum, [across, down]) => sum + across * down, 0) / ATLAS_SIDE,
  );
}

/** Makes an image's mipmaps on the CPU, and writes them into the atlas from `row` on. */
export function writeRows(device: GPUDevice, texture: GPUTexture, row: number, image: RGBAImage): void {
  const rows = rowsFor(image);
  const bytesPerRow = 4 * ATLAS_SIDE;
  const bytes = new Uint8Array(rows * bytesPerRow);
  const mipmaps = [image];
  levelOf(mipmaps, levelSizes(image.width, image.height).length - 1);
  mipmaps.reduce((offset, { data }) => {
    bytes.set(data, offset);
    return offset + data.length;
  }, 0);
  for (let done = 0; done < rows; ) {
    const origin = [0, (row + done) % ATLAS_SIDE, Math.floor((row + done) / ATLAS_SIDE)];
    const count = Math.min(rows - done, ATLAS_SIDE - origin[1]);
    const offset = done * bytesPerRow;
    device.queue.writeTexture({ texture, origin }, bytes, { offset, bytesPerRow }, [ATLAS_SIDE, count]);
    done += count;
  }
}
