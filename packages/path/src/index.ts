export { fromPath, type PathOptions } from './from-path.ts';
export type { PathStroke } from './options.ts';
