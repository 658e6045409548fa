// The raw kernels: plain functions over numbers. Shapes sit on the origin and take half extents.

export {
  fnAbs,
  fnAdd,
  fnDivide,
  fnExp,
  fnMod,
  fnMultiply,
  fnNegate,
  fnPow,
  fnSign,
  fnSqrt,
  fnSubtract,
} from './animate/functions/arithmetic.ts';
export {
  fnEaseIn,
  fnEaseInBack,
  fnEaseInOut,
  fnEaseOut,
  fnEaseOutBack,
  fnEaseOutBounce,
  fnEaseOutElastic,
} from './animate/functions/easing.ts';
export {
  fnCeil,
  fnClamp,
  fnFloor,
  fnFract,
  fnMax,
  fnMin,
  fnRound,
  fnSmoothstep,
  fnStep,
} from './animate/functions/limits.ts';
export { fnColorShare, fnMix } from './animate/functions/mixing.ts';
export { fnLength } from './animate/functions/points.ts';
export { fnLoop, fnOscillate, fnPingPong, fnProgress } from './animate/functions/timing.ts';
export { fnAtan2, fnCos, fnSin, fnTan } from './animate/functions/trigonometry.ts';
export { opEngrave, opGroove } from './blends/carve.ts';
export { opChamferIntersect, opChamferSubtract, opChamferUnion } from './blends/chamfer.ts';
export { opExclude, opIntersect, opSubtract, opUnion } from './blends/hard.ts';
export {
  opCircularExclude,
  opCircularIntersect,
  opCircularSubtract,
  opCircularUnion,
} from './blends/kinds/circular.ts';
export { opCubicExclude, opCubicIntersect, opCubicSubtract, opCubicUnion } from './blends/kinds/cubic.ts';
export {
  opExponentialExclude,
  opExponentialIntersect,
  opExponentialSubtract,
  opExponentialUnion,
} from './blends/kinds/exponential.ts';
export {
  opSmoothExclude,
  opSmoothIntersect,
  opSmoothSubtract,
  opSmoothUnion,
} from './blends/kinds/quadratic.ts';
export {
  opQuarticExclude,
  opQuarticIntersect,
  opQuarticSubtract,
  opQuarticUnion,
} from './blends/kinds/quartic.ts';
export { opMorph } from './blends/morph.ts';
export { opNormalize } from './blends/normalize.ts';
export { opStairsIntersect, opStairsSubtract, opStairsUnion } from './blends/stairs.ts';
export { opBend } from './domain/bend.ts';
export { opElongate } from './domain/elongate.ts';
export { opReflect, opRotate } from './domain/motions.ts';
export { opNoise, valueNoise } from './domain/noise.ts';
export { opSymmetry } from './domain/symmetry.ts';
export { opTwist } from './domain/twist.ts';
export { opWave } from './domain/wave.ts';
export * from './generated/shape-kernels.ts';
export { medianChannel } from './grids/interpolation.ts';
export { maskMsdf, maskTexture, textureDistance } from './grids/textures.ts';
export { opInvert } from './modifiers/invert.ts';
export { opRing } from './modifiers/ring.ts';
export { opRound } from './modifiers/round.ts';
export { bevelHeight, bevelNormal, paintLight, paintNormal } from './paint/bevel.ts';
export { mixColors, paintBlend, paintOver } from './paint/compositing.ts';
export { edgeCoverage, edgeReach, probedCoverage, thinCoverage } from './paint/coverage.ts';
export { paintDistance, paintDistanceBands } from './paint/distance.ts';
export { maskGlow } from './paint/glow.ts';
export {
  gradientConic,
  gradientLinear,
  gradientRadial,
  gradientRamp,
  gradientStop,
} from './paint/gradients.ts';
export { imageTexels } from './paint/image.ts';
export { maskCrisp, maskHard, maskSoft, maskStripes } from './paint/masks.ts';
export { paintStroke, strokeCoverage, strokeLevels, strokeNeedsProbes } from './paint/stroke.ts';
export type { Vec2, Vec3, Vec4 } from './scalar.ts';
