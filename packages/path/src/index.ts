export { fromPath } from './from-path.ts';
export { type Ink, type InkOfOptions, inkOf, type Picture } from './ink/ink.ts';
export type { FromPathOptions, PathStroke } from './options.ts';
export { fromSVG } from './svg/from-svg.ts';
export type { FromSVGOptions, SVGFont, SVGResult } from './svg/types.ts';
