import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { LAYERS, reach } from '../src/layers.ts';
import { findViolations } from '../src/rules.ts';

/** A workspace of one project. */
function workspace(folder: string, files: Record<string, string>, dependsOn: string[] = [], manifest = {}) {
  const root = mkdtempSync(join(tmpdir(), 'isofield-checks-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const dependencies = Object.fromEntries(dependsOn.map((name) => [name, '*']));
  const packageJson = JSON.stringify({ sideEffects: false, dependencies, ...manifest });
  for (const [name, text] of Object.entries({ ...files, 'package.json': packageJson })) {
    mkdirSync(dirname(join(root, folder, name)), { recursive: true });
    writeFileSync(join(root, folder, name), text);
  }
  return root;
}

const check = (name: string, code: string, dependsOn: string[]) =>
  findViolations(workspace(`packages/${name}`, { 'src/index.ts': code }, dependsOn));

test.each([
  ['visualizer', "import { x } from '@isofield/field/internal/checks';", ['@isofield/field']],
  ['wgsl', "export * from '@isofield/compiler/internal/shaders';", ['@isofield/compiler']],
  ['renderer', "await import('@isofield/raster');", ['@isofield/raster']],
  ['renderer', "import type { Grid } from '@isofield/raster';", ['@isofield/raster']],
  ['cli', "import 'node:fs'; import '@isofield/raster';", ['@isofield/raster']],
  ['scene', "import 'culori/fn';", ['culori']],
  ['field', '// eval(code)\nconst text = "import \'x\'; new Function()"; evaluate(text);', []],
])('%s may say %s', (name, code, dependsOn) => {
  expect(check(name, code, dependsOn)).toEqual([]);
});

test.each([
  ['scene', "import '@isofield/renderer';", [], 'may not import'],
  ['scene', "export type { Stage } from '@isofield/renderer';", [], 'may not import'],
  ['scene', "type Stage = import('@isofield/renderer').Stage;", [], 'may not import'],
  ['raster', "await import('@isofield/wgsl');", [], 'may not import'],
  ['wgsl', "import '@isofield/compiler';", ['@isofield/compiler'], 'may not import'],
  ['engines', "import '@isofield/compiler';", ['@isofield/compiler'], 'may not import'],
  ['renderer', "export * from '@isofield/raster';", ['@isofield/raster'], 'only on demand'],
  ['renderer', "import { type Grid } from '@isofield/raster';", ['@isofield/raster'], 'only on demand'],
  ['visualizer', "import '@isofield/path';", ['@isofield/path'], 'only on demand'],
  ['scene', "import '@isofield/field';", [], 'not a dependency'],
  ['scene', "import '../../renderer/src/index.ts';", [], 'reaches outside'],
  ['text', "import '@isofield/scene/internal/program';", ['@isofield/scene'], 'is no contract with text'],
  ['scene', "import 'fs';", [], 'also runs in browsers'],
  ['field', "import 'culori';", ['culori'], 'may load nothing from outside'],
  ['field', "(0, eval)('1');", [], 'content security policy'],
  ['field', "new Function('return 1');", [], 'content security policy'],
  ['field', "globalThis.Function('return 1');", [], 'content security policy'],
])('%s may not say %s', (name, code, dependsOn, reason) => {
  expect(check(name, `\n${code}`, dependsOn)).toEqual([expect.stringMatching(`index.ts:2: .*${reason}`)]);
});

test('a manifest is checked too', () => {
  const root = workspace('packages/scene', {}, ['@isofield/wgsl'], { sideEffects: undefined });
  expect(findViolations(root)).toEqual([
    expect.stringContaining('needs "sideEffects": false'),
    expect.stringContaining('may not depend on @isofield/wgsl'),
  ]);
});

test('a new package needs a place in the table', () => {
  expect(findViolations(workspace('packages/physics', {}))).toEqual([expect.stringContaining('layers.ts')]);
});

test('the emitters may not load the parser, even through another file', () => {
  const parser = { 'src/read/parse.ts': "import '@babel/parser';" };
  const emitting = (code: string) =>
    findViolations(
      workspace('packages/compiler', { ...parser, 'src/internal/simd.ts': code }, ['@babel/parser']),
    );
  expect(emitting("import type { Kernel } from '../read/parse.ts';")).toEqual([]);
  expect(emitting("import '../read/parse.ts';")).toEqual([expect.stringContaining('loads @babel/parser')]);
});

test.each(['packages/scene', 'apps/demo'])('no files of %s may import each other, in any way', (folder) => {
  const ringsWith = (last: string) =>
    findViolations(
      workspace(folder, {
        'src/a.ts': "import './b.ts'; import './parts/c.ts'; import './leaf.ts';",
        'src/b.ts': "export * from './parts/c.ts';",
        'src/parts/c.ts': `import '../leaf.ts'; ${last}`,
        'src/leaf.ts': '',
      }),
    );
  expect(ringsWith('')).toEqual([]);
  for (const last of ["import '../a.ts';", "import type { A } from '../a.ts';", "import('../a.ts');"])
    expect(ringsWith(last)).toEqual([
      expect.stringMatching(/a\.ts: is in a ring .* src.b\.ts, src.parts.c\.ts$/),
    ]);
  expect(ringsWith("import './c.ts';")).toEqual([expect.stringMatching(/c\.ts: is in a ring .* itself$/)]);
});

test('the command line package reaches all the others but the kit, whose components come to it in files', () => {
  const others = Object.keys(LAYERS).filter((name) => name !== 'cli' && name !== 'kit');
  expect([...reach('cli', { onDemand: false })]).toEqual(expect.arrayContaining(others));
});

test('the script fails on an app that uses internals', () => {
  const root = workspace('apps/demo', { 'src/main.ts': "import '@isofield/scene/internal';" });
  const script = fileURLToPath(new URL('../src/main.ts', import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', script, root], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('main.ts:1: apps use the public API');
  expect(status).toBe(1);
});
