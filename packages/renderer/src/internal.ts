// What sibling packages and tests share. None of it is covered by the promise of a stable API.
export type { Tuning } from './frame/tuning.ts';
export { createTunedRenderer } from './renderer.ts';
export { PipelineCache } from './shaders/pipelines.ts';
