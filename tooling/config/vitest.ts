import { defineConfig } from 'vitest/config';
import { SOURCE_CONDITION, wgslAsText } from './vite.ts';

// Tests read siblings' source, so an edit needs no rebuild unless it changes a kernel.
const conditions = [SOURCE_CONDITION, 'node', 'import', 'default'];

export default defineConfig({
  plugins: [wgslAsText()],
  ssr: { resolve: { conditions } },
  test: {
    include: ['{packages,apps,tooling}/*/test/**/*.test.ts'],
    globalSetup: 'tooling/harness/src/chromium/install.ts',
    // Dawn is a native addon, and finds its driver through the process's own environment.
    pool: 'forks',
    // A software GPU compiles shaders slowly. These only catch hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
