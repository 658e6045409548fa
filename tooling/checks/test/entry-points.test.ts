import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { findProjects, ROOT } from '../src/workspace.ts';

// Node resolves a package's own name through its exports, so these load the build as a user's program would.
const entryPoints = findProjects(ROOT, 'packages').flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports ?? {})
    .filter(([, target]) => (typeof target === 'string' ? target : target.default).endsWith('.js'))
    .filter(([subpath]) => !subpath.includes('*'))
    .map(([subpath]) => ({ specifier: manifest.name + subpath.slice(1), folder })),
);

const importAndCount = (specifier: string) => `
  const globals = Reflect.ownKeys(globalThis);
  import('${specifier}').then((module) => console.log(JSON.stringify({
    exportsSomething: Object.keys(module).length > 0,
    newGlobals: Reflect.ownKeys(globalThis).filter((key) => !globals.includes(key)).map(String),
  })));`;

const inWorker = (script: string) =>
  `new (require('node:worker_threads').Worker)(${JSON.stringify(script)}, { eval: true })`;

test('the workspace has entry points to check', () => {
  expect(entryPoints.map(({ specifier }) => specifier)).toContain('@isofield/field/math');
});

describe.each(entryPoints)('$specifier, built', ({ specifier, folder }) => {
  test.each([
    ['bare Node', importAndCount(specifier)],
    ['a worker', inWorker(importAndCount(specifier))],
  ])('imports in %s', (_, script) => {
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ['--disallow-code-generation-from-strings', '--eval', script],
      {
        cwd: folder,
        encoding: 'utf8',
        env: { ...process.env, NODE_OPTIONS: '' },
      },
    );
    expect(stderr, 'if the module is missing, run `pnpm build` first').toBe('');
    expect(JSON.parse(stdout)).toEqual({ exportsSomething: true, newGlobals: [] });
  });
});
