export { type CompileShaderOptions, compileShader } from './compile-shader.ts';
export { compileKernel } from './custom/compile-kernel.ts';
export type { KernelData, KernelFunction, KernelTerm } from './custom/data.ts';
export { KernelSourceError } from './parser/source-error.ts';
