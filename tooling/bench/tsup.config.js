import { defineConfig } from 'tsup';

// Each is one file that needs only Node, and Dawn for the GPU, so that it can be copied to another machine.
export default defineConfig({
  entry: { cpu: 'src/cpu/main.ts', gpu: 'src/gpu/main.ts' },
  format: 'esm',
  platform: 'node',
  noExternal: [/^(?!webgpu$)/],
  external: ['webgpu'],
  splitting: false,
  clean: true,
  silent: true,
});
