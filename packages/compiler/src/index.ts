export type { KernelData, KernelFunction, KernelTerm } from '@isofield/field/custom';
export { type CompileShaderOptions, compileShader } from './compile-shader.ts';
export { compileKernel } from './custom/compile-kernel.ts';
export { type Binding, expression, freeNames } from './expression/expression.ts';
export { ExpressionSourceError } from './expression/syntax.ts';
export { KernelSourceError } from './parser/source-error.ts';
