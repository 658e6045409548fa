import { defineConfig } from 'tsup';

const shared = {
  format: 'esm',
  noExternal: [/^(?!webgpu$|node:)/],
  external: ['webgpu', /^node:/],
  removeNodeProtocol: false,
  splitting: false,
  silent: true,
};

// The GPU's is one file that needs only Node and Dawn, so that it can be copied to another machine. As a neutral
// bundle it gets fontkit's build for browsers, which reads no files.
export default defineConfig([
  { ...shared, entry: { cpu: 'src/cpu/main.ts' }, platform: 'node' },
  { ...shared, entry: { gpu: 'src/gpu/main.ts' }, platform: 'neutral', loader: { '.woff2': 'binary' } },
]);
