// What sibling packages share. None of it is covered by the promise of a stable API.

export { contoursOfPath, fitPath } from './contours.ts';
export { Cubic, type Curve } from './curves.ts';
export { fitCurve } from './fit.ts';
export { parsePath } from './parse.ts';
export type { Segment } from './segment.ts';
