// The shader writer, as `wgsl` and `engines` use it.
export { type Block, type Records, Shader, type Size } from './code/shader.ts';
export { op, type Scalar, type Scalars, toScalar } from './code/values.ts';
export { fieldFunction } from './fields/nodes.ts';
export { numbersOf } from './fields/placement.ts';
export { MOST_RECORDS } from './fields/runs.ts';
export { Sharing } from './fields/sharing.ts';
export { nodeKernels } from './generated/kernels.ts';
export { allKernels, fieldKernels } from './kernels.ts';
export { capitalize, toLabel, toStem } from './names.ts';
export { checkCost } from './paint/cost.ts';
export { ENTRY, Output, writeScene } from './paint/scene.ts';
export type { TextureSlot } from './standalone/images.ts';
export { type Input, type InputArray, isClock } from './standalone/inputs.ts';
