export type { KernelData, Term } from './custom/data.ts';
export { type CustomShape, defineShape, type ShapeDeclaration } from './custom/define-shape.ts';
export type { OptionDeclaration } from './custom/options.ts';
