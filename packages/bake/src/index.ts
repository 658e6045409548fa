export { bakeMSDF, bakeMTSDF, bakeSDF, type DistanceOptions, type SDFOptions } from './textures/bake.ts';
export type { TextureOptions } from './textures/frame.ts';
export { bakeMask, bakeNormals, type MaskOptions, type NormalsOptions } from './textures/maps.ts';
export type { TextureType } from './textures/measure.ts';
export type { Depth, DistanceTexture, TexelData, Texture } from './textures/texture.ts';
