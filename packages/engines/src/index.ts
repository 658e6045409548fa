export {
  type ExportedShader,
  type ExportShaderOptions,
  exportShader,
  type ShaderArray,
  type ShaderTexture,
  type ShaderUniform,
} from './export-shader.ts';
export { type ExportedLibrary, exportLibrary } from './library/export-library.ts';
export { type ExportLibraryOptions, exportKernel, type KernelInfo, listKernels } from './library/kernels.ts';
export { SHADER_TARGETS, type ShaderTarget, type ShaderTargetInfo } from './targets.ts';
