// Which test files belong to which Vitest project. A file is in the first project that names it.

const suites = (...names: string[]) => names.map((name) => `tooling/suites/test/${name}.test.ts`);

export const PROJECTS = {
  /** They start Chromium. */
  browser: [
    'apps/demo/test/{demos,editing,exporting,importing,journey,losing,reusing,size}.test.ts',
    'apps/docs/test/{site,snippets}.test.ts',
    'packages/bake/test/pixi.test.ts',
    'packages/renderer/test/stage/*.test.ts',
    'packages/visualizer/test/{element,solids}.test.ts',
    '{packages,tooling}/*/test/browser.test.ts',
    ...suites('component-exports', 'exports', 'leaks', 'varying-exports'),
  ],
  /** They use WebGPU in Node. */
  gpu: [
    'packages/bake/test/shader.test.ts',
    'packages/cli/test/render.test.ts',
    'packages/renderer/test/{drawable,errors,first-frame}.test.ts',
    'tooling/bench/test/runs.test.ts',
    'tooling/harness/test/gpu.test.ts',
    ...suites(
      'animation',
      'crowds',
      'custom-shapes',
      'every-kind',
      'formulas',
      'glass',
      'grids',
      'groups',
      'kernels*',
      'kit',
      'large-trees',
      'library',
    ),
    ...suites('limits', 'masks', 'paint', 'pixels', 'random-*-gpu', 'seams', 'shapes', 'textures', 'wgsl-*'),
    ...suites('varying-paint'),
  ],
  /** They need only the CPU, but are exhaustive, work at a limit, or start other programs. */
  slow: [
    'packages/cli/test/*.test.ts',
    'packages/contour/test/{contour,seams,stl}.test.ts',
    'packages/field/test/{growing,limits,polygon,true-edges,types}.test.ts',
    'packages/kit/test/kit.test.ts',
    'packages/path/test/svg/errors.test.ts',
    'packages/scene/test/file/{fuzz,round-trip}.test.ts',
    'packages/scene/test/types.test.ts',
    'packages/text/test/skia.test.ts',
    'tooling/{bench,conformance,release,suites}/test/*.test.ts',
    'tooling/checks/test/entry-points.test.ts',
  ],
  /** Quick too, but they mock packages, so each needs a worker to itself. */
  'unit-isolated': ['apps/demo/test/{keeping,sessions}.test.ts'],
  unit: ['{packages,apps,tooling}/*/test/**/*.test.ts'],
};
