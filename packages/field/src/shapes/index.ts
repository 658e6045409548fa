// One line for each shape. The catalogue, the raw kernels, the shaders and the tests all follow from it.
export { box } from './box.ts';
export { circle } from './circle.ts';
export * from './curves/index.ts';
export { halfPlane } from './half-plane.ts';
export { segment } from './segment.ts';
export { star } from './star.ts';
