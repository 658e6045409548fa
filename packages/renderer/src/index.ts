export type { Drawable } from './drawable.ts';
export { createRenderer, type Renderer, type RendererOptions } from './renderer.ts';
export * from './stage/mount.ts';
export type { TargetOptions } from './target.ts';
