export { compileKernel } from './custom/compile-kernel.ts';
export * from './emit.ts';
export type { SourceFile } from './parser/modules.ts';
export { parseKernels } from './parser/parse-kernels.ts';
export { KernelSourceError } from './parser/source-error.ts';
