export { fromPath } from './from-path.ts';
export { type Ink, type InkOfOptions, inkOf, type Picture } from './ink/ink.ts';
export type { FromPathOptions, PathStroke } from './options.ts';
export { type FromSVGOptions, fromSVG, type SVGResult } from './svg/from-svg.ts';
