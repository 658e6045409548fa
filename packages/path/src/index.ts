export { fromPath, type PathOptions } from './from-path.ts';
export type { PathStroke } from './options.ts';
export { fromSVG, type SVGOptions, type SVGResult } from './svg/from-svg.ts';
