// What it takes to evaluate a tree: its primitives, what each declares, the layout of their tables, and the rules for
// pruning and colour that all back ends share.
export { ColorRule, colorRuleOf, keepsColor } from '../blends/color.ts';
export { blendMargin } from '../blends/margin.ts';
export { valueOfNothing } from '../blends/nothing.ts';
export { signsOf } from '../blends/signs.ts';
export { BOX_TREE } from '../bounds/box-tree.ts';
export { type Interval, rangeOfKernel } from '../bounds/interval.ts';
export { blendReach, PRUNING_TOLERANCE, paintLevels } from '../bounds/pruning.ts';
export { OVERSHOOT } from '../bounds/ranges.ts';
export { ALL_NUMBERS, type Scope } from '../bounds/scope.ts';
export { readsCell, steepnessOf, strictSteepness } from '../bounds/steepness.ts';
export { primitives } from '../catalogue.ts';
export { type CustomDefinition, isCustom } from '../custom/definition.ts';
export { createEvaluator, type Evaluator } from '../evaluation/evaluator.ts';
export { checkReach, isCutOff } from '../grids/reach.ts';
export { GRID, gridTableOf, gridTableValue } from '../grids/table.ts';
export { checkNormalizeDepth } from '../normalize/depth.ts';
export {
  centralDifference,
  MOST_SLOPE,
  NEIGHBORS,
  normalizedRange,
  opNormalize,
  slopeBetween,
  steepestSlope,
} from '../normalize/slope.ts';
export { findPieces, outlineValue, PIECE } from '../outlines/table.ts';
export { checkValues, sizeAt } from '../params/present.ts';
export { nearestId } from '../queries/pick.ts';
export { rangeInBox } from '../queries/range.ts';
export { withoutSeams } from '../seams/mend.ts';
export { mappingOf, placementOf } from '../transforms/mapping.ts';
export type {
  BlendDefinition,
  Definition,
  FormulaDefinition,
  FormulaWarpDefinition,
  Primitive,
  ShapeDefinition,
  TransformDefinition,
  WarpDefinition,
} from '../tree/definition.ts';
export { type Body, type Chain, Node, type TableMaker, toNode } from '../tree/node.ts';
