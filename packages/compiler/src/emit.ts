export type { Batch } from './batch/batch.ts';
export { type Derivative, differentiate } from './derivative/differentiate.ts';
export type * from './ir/kernel.ts';
export { type Operator, operators } from './ir/operators.ts';
export { emitJavaScript } from './javascript/emit-javascript.ts';
export { emitSIMD } from './simd/emit-simd.ts';
export { type EmittedKernel, emitWGSL } from './wgsl/emit-wgsl.ts';
export { isFreeWGSLName, spellForWGSL } from './wgsl/reserved.ts';
export { floatToWGSL } from './wgsl/syntax.ts';
