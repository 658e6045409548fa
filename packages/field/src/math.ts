// The raw kernels: plain functions over numbers. Shapes sit on the origin and take half extents.
export { opExclude, opIntersect, opSubtract, opUnion } from './blends/hard.ts';
export { opSmoothIntersect, opSmoothSubtract, opSmoothUnion } from './blends/smooth.ts';
export * from './generated/shape-kernels.ts';
export { opInvert } from './modifiers/invert.ts';
export { opRing } from './modifiers/ring.ts';
export { opRound } from './modifiers/round.ts';
export { edgeCoverage, edgeReach, thinCoverage } from './paint/coverage.ts';
export { paintDistance } from './paint/distance.ts';
export type { Vec2, Vec3, Vec4 } from './scalar.ts';
