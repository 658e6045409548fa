// What sibling packages share. None of it is covered by the promise of a stable API.

export { type Arc, headingAt, lengthOf, pointAt } from './arc.ts';
export { contoursOfPath, fitPath } from './contours.ts';
export { inkOf } from './ink/ink.ts';
export { parsePath } from './parse.ts';
export type { Segment } from './segment.ts';
