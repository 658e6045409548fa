export {
  type ExportedShader,
  type ExportShaderOptions,
  exportShader,
  type Uniform,
} from './export-shader.ts';
export { exportLibrary } from './library/export-library.ts';
export { exportKernel, type KernelInfo, type LibraryOptions, listKernels } from './library/kernels.ts';
export { TARGETS, type Target, type TargetInfo } from './targets.ts';
