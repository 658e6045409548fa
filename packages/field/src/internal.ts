// What sibling packages share. None of it is covered by the promise of a stable API.
export { listFunctions } from './animate/catalogue.ts';
export type { FunctionDefinition, Operand } from './animate/definition.ts';
export { ExpressionNode, MAX_EXPRESSION_DEPTH } from './animate/expression.ts';
export { ColorRule, colorRuleOf, keepsColor } from './blends/color.ts';
export { blendMargin } from './blends/margin.ts';
export { valueOfNothing } from './blends/nothing.ts';
export { signsOf } from './blends/signs.ts';
export { enclose, isEmpty, mapBox, NOWHERE, overlap } from './bounds/box.ts';
export { BoxIndex } from './bounds/box-index.ts';
export { boxSide } from './bounds/box-side.ts';
export { BOX_TREE } from './bounds/box-tree.ts';
export { type Interval, rangeOfKernel } from './bounds/interval.ts';
export { blendReach, PRUNING_TOLERANCE, paintLevels } from './bounds/pruning.ts';
export { steepnessOf } from './bounds/steepness.ts';
export { buildInstances, buildNode, operandsTaken, optionNames } from './build.ts';
export { definitions, primitives } from './catalogue.ts';
export { KERNEL_LIMITS } from './custom/data.ts';
export { DECLARATION_KEYS, MAX_LIPSCHITZ } from './custom/define-shape.ts';
export { type CustomDefinition, isCustom } from './custom/definition.ts';
export { DefinitionError } from './custom/part.ts';
export { findParts } from './cutting/parts.ts';
export { createEvaluator, type Evaluator } from './evaluation/evaluator.ts';
export {
  type Argument,
  copyIndex,
  type Formula,
  type Input,
  isLink,
  isPerCopy,
  type Link,
  type Measure,
  withParamsOf,
} from './graph/argument.ts';
export { derive, measure, operate } from './graph/derive.ts';
export { Identities } from './graph/identities.ts';
export { clampToLink, clampToRange, sourceValue } from './graph/inputs.ts';
export { Interpreter } from './graph/interpreter.ts';
export { readArgument, readArguments } from './graph/read.ts';
export { gridShapeDefinition } from './grids/grid.ts';
export { checkReach, isCutOff } from './grids/reach.ts';
export { checkGridSize, GRID, gridTableOf, gridTableValue } from './grids/table.ts';
export { checkTexels, fullScale, texelSizeOf } from './grids/texels.ts';
export { checkNormalizeDepth } from './normalize/depth.ts';
export {
  centralDifference,
  MOST_SLOPE,
  NEIGHBORS,
  normalizedRange,
  opNormalize,
  slopeBetween,
  steepestSlope,
} from './normalize/slope.ts';
export { pointOnArc, wrapAngle } from './outlines/arc.ts';
export { type Area, Areas, areaOfBox, mapArea } from './outlines/areas.ts';
export { boundaryOf } from './outlines/boundary.ts';
export { copyContour, MAX_CONTOUR_POINTS } from './outlines/contour-options.ts';
export type { Edge } from './outlines/edge.ts';
export { boxOfContour, chordLength, signedArea } from './outlines/measures.ts';
export { pieceCrossing, pieceDistance, pieceSide } from './outlines/piece.ts';
export { edgesOf, loopOf } from './outlines/quadrants.ts';
export { restyleOutline } from './outlines/restyle.ts';
export { findPieces, outlineValue, PIECE, pieceCount } from './outlines/table.ts';
export { contoursOfTable } from './outlines/table-contours.ts';
export { BEVEL_PROFILES } from './paint/bevel.ts';
export { BLEND_MODES } from './paint/compositing.ts';
export { DISTANCE_COLORS } from './paint/distance.ts';
export { checkColorValue, isColorValue } from './params/color-value.ts';
export { copyParamValue, isParam, type Param } from './params/param.ts';
export { ParamSet } from './params/param-set.ts';
export { checkValues, sizeAt } from './params/present.ts';
export { checkParams, paramValue } from './params/values.ts';
export { nearestId } from './queries/pick.ts';
export { clamp, FAR, fract, hypot, mix, smoothstep } from './scalar.ts';
export { withoutSeams } from './seams/mend.ts';
export { placementOptions } from './shapes/shape.ts';
export { mappingOf, placementOf } from './transforms/mapping.ts';
export {
  IDENTITY,
  largestStretch,
  type Mapping,
  type Matrix,
  multiply,
  toMapping,
} from './transforms/matrix.ts';
export { CHANNEL, checkColor } from './tree/color.ts';
export { withParamsIn } from './tree/computed.ts';
export type * from './tree/definition.ts';
export { checkNames, reject, show } from './tree/errors.ts';
export { checkNodeCount, MAX_DEPTH, MAX_NODES } from './tree/limits.ts';
export { type Body, type Chain, Node, type TableMaker, toNode } from './tree/node.ts';
export type * from './tree/option.ts';
export { describeOption } from './tree/option-info.ts';
export {
  checkNumber,
  checkPositive,
  optionArguments,
  toArgument,
  toArguments,
  widthOf,
} from './tree/options.ts';
export { limitWork } from './tree/work.ts';
