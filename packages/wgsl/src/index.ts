export * from './generated/chunks.ts';
export { type Chunk, type LinkOptions, link } from './linker/link.ts';
export { type FieldShader, type ShaderBinding, type ToWGSLOptions, toWGSL } from './shader/to-wgsl.ts';
