import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ENTRY_POINTS, PACKAGES } from '../src/entry-points.ts';
import { createApp, createProject, NPM_INSTALL, tarballOf, testMainJob } from './app.ts';
import { run } from './shell.ts';
import { BUDGETS, measure } from './sizes.ts';

test('installing field alone brings nothing else', async () => {
  const project = createProject('field-alone');
  await run(`${NPM_INSTALL} "${tarballOf('field')}"`, project);
  const installed = (folder) => readdirSync(join(project, folder)).filter((name) => !name.startsWith('.'));
  expect([installed('node_modules'), installed('node_modules/@isofield')]).toEqual([
    ['@isofield'],
    ['field'],
  ]);
  const job =
    "import('@isofield/field').then((f) => console.log(f.evaluate(f.circle({ radius: 2 }), 3, 4) + ''))";
  expect(await run(`node --eval "${job}"`, project)).toBe('3\n');
});

describe('installed from tarballs', () => {
  const app = createApp('from-tarballs', '@isofield/');
  beforeAll(() => run(`${NPM_INSTALL} ${PACKAGES.map(({ name }) => `"${tarballOf(name)}"`).join(' ')}`, app));

  // TypeScript 5.9 reads every declaration that a user can reach, the dependencies' too.
  testMainJob(app, { prefix: '@isofield/', tsc: ['typescript/bin/tsc'], backends: ['gpu', 'cpu'] });

  test.each(BUDGETS)('$names from $from is within $kB kB', async ({ from, names, kB }) => {
    expect(await measure(app, from, names)).toBeLessThanOrEqual(kB);
  });

  test('every library has a size budget', () => {
    const budgeted = BUDGETS.map(({ from }) => from.split('/')[0]);
    expect(new Set(budgeted)).toEqual(new Set(ENTRY_POINTS.map(({ project }) => project.name)));
  });
});
