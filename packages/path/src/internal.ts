// Path data as segments and arcs, for `text` to set glyphs and `bake` to measure them.
export { type Arc, headingAt, lengthOf, pointAt } from './arc.ts';
export { contoursOfPath, fitPath } from './contours.ts';
export { inkOf } from './ink/ink.ts';
export { parsePath } from './parse.ts';
export type { Segment } from './segment.ts';
