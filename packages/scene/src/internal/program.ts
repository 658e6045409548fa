// The flat program that the tiled renderers run, and the layout of its records.
export { type Backdrops, backdropIn, backdropsWithin } from '../backdrops/pictures.ts';
export { planBackdrops } from '../backdrops/plan.ts';
export { MAX_PICTURES } from '../nesting.ts';
export { type Blur, type BlurPlan, type PictureSource, planBlur } from '../program/blurs.ts';
export type { Column } from '../program/columns.ts';
export { demandsOf } from '../program/demands.ts';
export { Flag, FRAME, Input, NONE, OPERATOR, Role, RUN } from '../program/format.ts';
export { type InterpreterDefinition, isInterpreter } from '../program/interpreter.ts';
export { kernelsOf } from '../program/kernels.ts';
export { type Layout, layout, type Members, pack } from '../program/layout.ts';
export { PAINT, SLOT_MARK, STEP_NAMES, stepCode, stepWords } from '../program/paint-format.ts';
export { slotDemandsOf, stepKindsOf, tappedRoots } from '../program/paints.ts';
export { MAX_STACK, Program } from '../program/program.ts';
export { MAX_SLOT_QUADS } from '../program/slots.ts';
export { MAX_TAPS } from '../program/tap-numbers.ts';
export { isTint } from '../program/tints.ts';
