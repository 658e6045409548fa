export type { KernelData, KernelFunction, KernelTerm } from './custom/data.ts';
export { type CustomShape, type DefineShapeOptions, defineShape } from './custom/define-shape.ts';
export type { OptionDeclaration } from './custom/options.ts';
