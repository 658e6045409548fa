// The compiler's passes and emitters, for the back ends. It loads no parser.
export type { Batch } from './batch/batch.ts';
export { differentiate } from './derivative/differentiate.ts';
export { isAtom, isSame } from './ir/expressions.ts';
export { memberOf } from './ir/members.ts';
export { claimName, withPrefix } from './ir/names.ts';
export { expressionsIn, findKernel, partsOf, statementsIn, withCallees } from './ir/traversal.ts';
export { emitJavaScript } from './javascript/emit-javascript.ts';
export { type Dialect, native } from './shader/dialect.ts';
export { glsl } from './shader/dialects/glsl.ts';
export { godot } from './shader/dialects/godot.ts';
export { hlsl } from './shader/dialects/hlsl.ts';
export { wgsl } from './shader/dialects/wgsl.ts';
export { isFreeWGSLName } from './shader/dialects/wgsl-names.ts';
export {
  type EmittedKernel,
  emitGLSL,
  emitGodot,
  emitHLSL,
  emitWGSL,
  ShaderPrinter,
} from './shader/emit-shader.ts';
export type { External, Table } from './shader/frame.ts';
export { shortestFloat, spellComment, spellFloat, toIdentifier } from './shader/syntax.ts';
export { emitSIMD } from './simd/emit-simd.ts';
