import { defineConfig } from 'tsup';

/**
 * The build that every published package shares.
 *
 * @param {import('tsup').Options & { webgpu?: boolean }} options `webgpu` marks a package whose types name WebGPU's.
 */
export function library({ webgpu = false, ...options }) {
  return defineConfig({
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    clean: true,
    silent: true,
    // Without this, entries import chunks for their side effects, which users' bundlers warn about.
    treeshake: { moduleSideEffects: false },
    loader: { '.wgsl': 'text' },
    dts: {
      // Siblings are built by now, and their declarations are quicker to read than their source.
      compilerOptions: { customConditions: [] },
      // tsup drops triple-slash references.
      banner: webgpu ? '/// <reference types="@webgpu/types" />' : undefined,
    },
    ...options,
  });
}
