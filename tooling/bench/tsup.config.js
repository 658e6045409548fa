import { defineConfig } from 'tsup';

// One file that needs only Node and Dawn, so that it can be copied to a machine with a GPU.
export default defineConfig({
  entry: { gpu: 'src/gpu/main.ts' },
  format: 'esm',
  platform: 'node',
  noExternal: [/^(?!webgpu$)/],
  external: ['webgpu'],
  splitting: false,
  clean: true,
  silent: true,
});
