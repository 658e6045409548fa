// What sibling packages share. None of it is covered by the promise of a stable API.
export { paintBounds } from './bounds.ts';
export {
  colorArguments,
  FAINTEST_INK,
  isCssColor,
  parseColor,
  type RGBA,
  sameColor,
  toHex,
} from './color.ts';
export { suggest } from './file/read/suggest.ts';
export { enclose, fitScene, longerSide } from './fit.ts';
export type { LayerNode } from './layer.ts';
export { checkParamValues, checkSceneLimits, checkSceneParams } from './limits.ts';
export { paintArguments, premultiplied } from './paint/arguments.ts';
export {
  LAYER,
  MAX_STOPS,
  PATTERNS,
  SHADOW,
} from './paint/declarations.ts';
export { isDistanceFill, isPattern } from './paint/fills.ts';
export { paramsOf, pickInScene } from './pick.ts';
export type { Column } from './program/columns.ts';
export { demandsOf } from './program/demands.ts';
export { Flag, FRAME, Input, NONE, OPERATOR, Role, RUN } from './program/format.ts';
export { kernelsOf } from './program/kernels.ts';
export { type Layout, layout, type Members, pack } from './program/layout.ts';
export { PAINT, STEP_NAMES, stepCode, stepKindsOf, stepWords } from './program/paint-format.ts';
export { paintedField, paintedRoots } from './program/painted-field.ts';
export { MAX_STACK, Program } from './program/program.ts';
export { roleOfLayer } from './roles.ts';
export { SceneNode, toScene } from './scene.ts';
export {
  LAYER_REGISTERS,
  MEASURES,
  PASS_REGISTERS,
  type PaintStep,
  REGISTER_WIDTHS,
  type Register,
  STEP_KINDS,
  type StepName,
  stepArguments,
  type ViewValue,
} from './steps/kinds.ts';
export { type PaintPass, paintOf } from './steps/paint.ts';
export {
  checkBounds,
  checkViewport,
  cropViewport,
  defaultDistanceScale,
  MAX_SIDE,
  pixelSize,
} from './viewport.ts';
