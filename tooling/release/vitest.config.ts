import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// These tests see only what is packed, so they run apart from those that read the source.
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  test: {
    include: ['packed/*.test.ts'],
    globalSetup: ['../harness/src/chromium/install.ts', 'packed/pack.ts'],
    // They wait on the registry. These only catch hangs.
    testTimeout: 300_000,
    hookTimeout: 900_000,
    maxWorkers: 2,
  },
});
