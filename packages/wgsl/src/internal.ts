// Each kind of node as a WGSL function of plain numbers, for `renderer`.
export { gridKernel } from './kernels/grid.ts';
export { outlineKernel } from './kernels/outline.ts';
export { dualKernel, valueKernel } from './kernels/scalar.ts';
export type { NodeKernel } from './kernels/table.ts';
