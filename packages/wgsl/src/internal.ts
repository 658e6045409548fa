// What sibling packages share. None of it is covered by the promise of a stable API.

export { gridKernel } from './kernels/grid.ts';
export { outlineKernel } from './kernels/outline.ts';
export { dualKernel, valueKernel } from './kernels/scalar.ts';
export type { NodeKernel } from './kernels/table.ts';
