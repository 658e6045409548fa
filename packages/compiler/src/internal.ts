// What sibling packages share. None of it is covered by the promise of a stable API.

export {
  isAtom,
  isSame,
  literal,
  member,
  operation,
  substitute,
  variable,
  vector,
} from './ir/expressions.ts';
export { claimName } from './ir/names.ts';
export { asStandardFunction } from './ir/standard-functions.ts';
export { expressionsIn, findKernel, partsOf, statementsIn, withCallees } from './ir/traversal.ts';
export { type Dialect, native } from './shader/dialect.ts';
export { glsl } from './shader/dialects/glsl.ts';
export { godot } from './shader/dialects/godot.ts';
export { hlsl } from './shader/dialects/hlsl.ts';
export { wgsl } from './shader/dialects/wgsl.ts';
export { ShaderPrinter } from './shader/emit-shader.ts';
export type { Table } from './shader/frame.ts';
export { IS_NAN } from './shader/polyfills.ts';
export { shortestFloat, spellComment, spellFloat, toIdentifier } from './shader/syntax.ts';
