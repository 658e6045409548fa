// The printer of shaders, and its dialects.
export { type Dialect, native } from '../shader/dialect.ts';
export { glsl } from '../shader/dialects/glsl.ts';
export { godot } from '../shader/dialects/godot.ts';
export { hlsl } from '../shader/dialects/hlsl.ts';
export { wgsl } from '../shader/dialects/wgsl.ts';
export { isFreeWGSLName } from '../shader/dialects/wgsl-names.ts';
export {
  type EmittedKernel,
  emitWGSL,
  ShaderPrinter,
} from '../shader/emit-shader.ts';
export type { External, Table } from '../shader/frame.ts';
export { shortestFloat, spellComment, spellFloat, toIdentifier } from '../shader/syntax.ts';
