// Plain numbers, matrices and boxes. None of it knows of fields.

export { EVERYWHERE, enclose, isEmpty, mapBox, NOWHERE, overlap, pad } from '../bounds/box.ts';
export { BoxIndex } from '../bounds/box-index.ts';
export { imageAxis, imageFootprint, imageTap, imageTexels, mipmapShares } from '../paint/texels.ts';
export { normalOfJump } from '../queries/jumps.ts';
export { clamp, FAR, fract, hypot, mix, smoothstep } from '../scalar.ts';
export {
  IDENTITY,
  largestStretch,
  type Mapping,
  type Matrix,
  multiply,
  toMapping,
} from '../transforms/matrix.ts';
