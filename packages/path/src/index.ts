export { fromPath } from './from-path.ts';
export type { FromPathOptions, PathStroke } from './options.ts';
export { type FromSVGOptions, fromSVG, type SVGResult } from './svg/from-svg.ts';
