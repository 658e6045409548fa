import { defineConfig } from 'tsup';

const shared = {
  format: 'esm',
  noExternal: [/^(?!webgpu$|fontkit$|node:)/],
  external: ['webgpu', 'fontkit', /^node:/],
  removeNodeProtocol: false,
  splitting: false,
  silent: true,
};

// The GPU's is one file that needs only Node and Dawn, so that it can be copied to another machine.
export default defineConfig([
  { ...shared, entry: { cpu: 'src/cpu/main.ts' }, platform: 'node' },
  { ...shared, entry: { gpu: 'src/gpu/main.ts' }, platform: 'neutral', loader: { '.woff2': 'binary' } },
]);
