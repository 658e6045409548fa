import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { PROJECTS } from './projects.ts';
import { SOURCE_CONDITION, wgslAsText } from './vite.ts';

/** What all runs of tests share. They read siblings' source, so an edit needs no rebuild unless it changes a kernel. */
export const base = defineConfig({
  plugins: [wgslAsText()],
  ssr: { resolve: { conditions: [SOURCE_CONDITION, 'node', 'import', 'default'] } },
  test: {
    globalSetup: 'tooling/harness/src/chromium/install.ts',
    // Dawn is a native addon, and finds its driver through the process's own environment.
    pool: 'forks',
    // A worker keeps its modules, their warm code and its GPU device from one file to the next.
    isolate: false,
    // A software GPU compiles shaders slowly. These only catch hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});

/** Every project, each with these settings. */
export function withProjects(shared: ViteUserConfig): ViteUserConfig {
  const projects = Object.entries(PROJECTS).map(([name, include], index, all) => {
    const exclude = all.slice(0, index).flatMap(([, taken]) => taken);
    const cpuOnly =
      name.startsWith('unit') || name === 'slow' ? { globalSetup: [], env: { ISOFIELD_CPU_ONLY: name } } : {};
    return {
      ...shared,
      test: { ...shared.test, name, include, exclude, isolate: name.endsWith('isolated'), ...cpuOnly },
    };
  });
  return { test: { projects, maxWorkers: shared.test?.maxWorkers } };
}

export default withProjects(base);
