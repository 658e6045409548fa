// The pool of workers, what a bitmap's inside is, and the cost of tiles, for `bake`, `cli` and `visualizer`.
export { guessInside, INSIDES, type Inside } from './bitmaps/inside.ts';
export { TILE } from './tiles/blocks.ts';
export { tileCosts } from './tiles/costs.ts';
export type { Port } from './workers/messages.ts';
export { checkAsyncOptions, defaultWorkers } from './workers/options.ts';
export { ThreadPool } from './workers/pool.ts';
export { Slices } from './workers/slices.ts';
export type { Thread } from './workers/threads.ts';
