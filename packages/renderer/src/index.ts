export type { Drawable } from './drawable.ts';
export { type CreateRendererOptions, createRenderer, type Renderer } from './renderer.ts';
export * from './stage/mount.ts';
export type { PrepareOptions } from './target.ts';
