// The images that paint reads: their sources, when those change, and their mipmaps.
export type { FillImage } from '../paint/fills.ts';
export { imagesOf } from '../program/paints.ts';
export { checkImageSize, copyImage } from '../textures/image.ts';
export { levelOf, levelSizes, type Mipmaps, topLevel } from '../textures/mipmaps.ts';
export {
  describeImage,
  type PresentImage,
  presentImage,
  sourceOf,
  withBytesCopied,
} from '../textures/present.ts';
export { sourceKind } from '../textures/sources.ts';
export { defaultImage, imageKey, NO_IMAGE, type PaintImage } from '../textures/texture.ts';
