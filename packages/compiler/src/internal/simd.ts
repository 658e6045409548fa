// The emitters for the CPU, which run a kernel over many points at once.
export type { Batch } from '../batch/batch.ts';
export { emitJavaScript } from '../javascript/emit-javascript.ts';
export { emitSIMD } from '../simd/emit-simd.ts';
