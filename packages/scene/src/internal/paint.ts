// A layer's paint as passes and steps, which a back end interprets or unrolls.
export { colorArguments, sameColor } from '../color.ts';
export type { LayerNode } from '../layer.ts';
export { paintArguments, premultiplied } from '../paint/arguments.ts';
export { LAYER } from '../paint/declarations.ts';
export { transformsOf } from '../placement.ts';
export { paintedField } from '../program/painted-field.ts';
export { paintedRoots, paintsOf } from '../program/paints.ts';
export { groupPaintOf } from '../steps/groups.ts';
export {
  LASTING,
  LAYER_REGISTERS,
  MEASURES,
  PASS_REGISTERS,
  type PaintStep,
  REGISTER_WIDTHS,
  type Register,
  readsRidges,
  STEP_KINDS,
  type StepName,
  stepArguments,
  type ViewValue,
} from '../steps/kinds.ts';
export { type Paint, type PaintPass, paintOf } from '../steps/paint.ts';
