export type { FieldList } from './blends/blend.ts';
export { engrave, type GrooveOptions, groove } from './blends/carve.ts';
export { chamferIntersect, chamferSubtract, chamferUnion } from './blends/chamfer.ts';
export { type ColumnsOptions, columnsIntersect, columnsSubtract, columnsUnion } from './blends/columns.ts';
export { pipe, type TongueOptions, tongue } from './blends/crossings.ts';
export { exclude, intersect, subtract, union } from './blends/hard.ts';
export { morph } from './blends/morph.ts';
export {
  type SmoothKind,
  type SmoothOptions,
  smoothExclude,
  smoothIntersect,
  smoothSubtract,
  smoothUnion,
} from './blends/smooth.ts';
export { type StairsOptions, stairsIntersect, stairsSubtract, stairsUnion } from './blends/stairs.ts';
export type { Bounds } from './bounds/box.ts';
export { type BendOptions, bend } from './domain/bend.ts';
export { elongate } from './domain/elongate.ts';
export { type MirrorOptions, mirror } from './domain/mirror.ts';
export { type NoiseOptions, noise } from './domain/noise.ts';
export { type RepeatOptions, repeat } from './domain/repeat.ts';
export { type RepeatPolarOptions, repeatPolar } from './domain/repeat-polar.ts';
export { type SymmetryOptions, symmetry } from './domain/symmetry.ts';
export { type TwistOptions, twist } from './domain/twist.ts';
export { type WaveOptions, wave } from './domain/wave.ts';
export { type GridOptions, grid } from './grids/grid.ts';
export type { Texels } from './grids/texels.ts';
export { invert } from './modifiers/invert.ts';
export { ring } from './modifiers/ring.ts';
export { round } from './modifiers/round.ts';
export { normalize } from './normalize/normalize.ts';
export type { Contour, CutLayer } from './outlines/contour.ts';
export type { FillRule } from './outlines/contour-options.ts';
export { type OutlineOptions, outline } from './outlines/outline.ts';
export type { Points } from './outlines/points.ts';
export { type PolygonOptions, polygon } from './outlines/polygon.ts';
export { type PolylineOptions, polyline } from './outlines/polyline.ts';
export type { ColorValue } from './params/color-value.ts';
export { type Param, type ParamOptions, type Params, type ParamValue, param } from './params/param.ts';
export type { TextureSource } from './params/texture-source.ts';
export { type BoundsOptions, bounds } from './queries/bounds.ts';
export { closestPoint } from './queries/closest-point.ts';
export { type Contact, circleContact } from './queries/contact.ts';
export { contains, evaluate } from './queries/evaluate.ts';
export { gradient, normal } from './queries/gradient.ts';
export { pick } from './queries/pick.ts';
export { type Ray, type RayHit, raycast } from './queries/raycast.ts';
export { type TightBoundsOptions, tightBounds } from './queries/tight-bounds.ts';
export type { Vec2 } from './scalar.ts';
export * from './shapes/index.ts';
export { type InstancesOptions, instances, type Packed } from './shapes/instances.ts';
export type { Shape, ShapeOptions } from './shapes/shape.ts';
export { rotate, scale, transform, translate } from './transforms/affine.ts';
export type { Matrix } from './transforms/matrix.ts';
export type { Color } from './tree/color.ts';
export type { Expression, ValueKind } from './tree/computed.ts';
export type { Field, Instances } from './tree/node.ts';
export type { DefinitionInfo } from './tree/option.ts';
export type { Corners, Point, Scalar } from './tree/options.ts';
