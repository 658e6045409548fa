// The raw kernels: plain functions over numbers. Shapes sit on the origin and take half extents.
// This list is also that of the WGSL chunks and of the engines' libraries.

export {
  easeIn,
  easeInBack,
  easeInOut,
  easeOut,
  easeOutBack,
  easeOutBounce,
  easeOutElastic,
} from './animate/functions/easing-curves.ts';
export { opEngrave, opGroove } from './blends/carve.ts';
export { opChamferIntersect, opChamferSubtract, opChamferUnion } from './blends/chamfer.ts';
export { opColumnsIntersect, opColumnsSubtract, opColumnsUnion } from './blends/columns.ts';
export { opPipe, opTongue } from './blends/crossings.ts';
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
export { opStairsIntersect, opStairsSubtract, opStairsUnion } from './blends/stairs.ts';
export { opBend } from './domain/bend.ts';
export { opElongate } from './domain/elongate.ts';
export { opReflect, opRotate } from './domain/motions.ts';
export { opNoise, valueNoise } from './domain/noise.ts';
export { opSymmetry } from './domain/symmetry.ts';
export { opRepeat, opRepeatLimited, opRepeatMirrored, opRepeatPolar } from './domain/tilings.ts';
export { opTwist } from './domain/twist.ts';
export { opWave } from './domain/wave.ts';
export * from './generated/shape-kernels.ts';
export { medianChannel } from './grids/interpolation.ts';
export { maskMSDF, maskTexture, textureDistance } from './grids/textures.ts';
export { opInvert } from './modifiers/invert.ts';
export { opRing } from './modifiers/ring.ts';
export { opRound } from './modifiers/round.ts';
export { opNormalize } from './normalize/slope.ts';
export { bevelHeight, bevelNormal, paintLight, paintNormal } from './paint/bevel.ts';
export { mixColors, paintBlend, paintOver } from './paint/compositing.ts';
export { edgeCoverage, edgeReach, thinCoverage } from './paint/coverage.ts';
export { paintDistance, paintDistanceBands } from './paint/distance.ts';
export { maskGlow } from './paint/glow.ts';
export {
  gradientConic,
  gradientLinear,
  gradientRadial,
  gradientRamp,
  gradientStop,
} from './paint/gradients.ts';
export { maskCrisp, maskHard, maskSoft, maskStripes } from './paint/masks.ts';
export { paintStroke, strokeCoverage } from './paint/stroke.ts';
export type { Vec2, Vec3, Vec4 } from './scalar.ts';
export { patternDither } from './spatial/library/kernels/dither.ts';
export { patternStripes } from './spatial/library/kernels/filtering.ts';
export { noiseCellular, noiseFractal, noiseGradient } from './spatial/library/kernels/noises.ts';
export { paletteCosine } from './spatial/library/kernels/palette.ts';
export { noiseWhite } from './spatial/library/kernels/random.ts';
export {
  patternBricks,
  patternCheckers,
  patternRings,
  patternWedges,
} from './spatial/library/kernels/stripes.ts';
export {
  patternDots,
  patternHalftone,
  patternHexagons,
  patternTruchet,
} from './spatial/library/kernels/tiles.ts';
