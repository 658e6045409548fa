import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

  test('each package asks for exactly one version of a sibling', () => {
    const ranges = PACKAGES.flatMap(({ name }) => {
      const manifest = readFileSync(join(app, 'node_modules/@isofield', name, 'package.json'), 'utf8');
      return Object.entries(JSON.parse(manifest).dependencies ?? {}).filter(([to]) =>
        to.startsWith('@isofield/'),
      );
    });
    expect(ranges.length).toBeGreaterThan(PACKAGES.length);
    expect(ranges.filter(([, range]) => !/^\d+\.\d+\.\d+$/.test(range))).toEqual([]);
  });

  test('what a second copy of a package made is refused with its name', async () => {
    const installed = join(app, 'node_modules/@isofield');
    for (const name of ['field', 'scene'])
      cpSync(join(installed, name), join(installed, `${name}-again`), { recursive: true });
    writeFileSync(
      join(app, 'twice.js'),
      `import { circle, evaluate, union } from '@isofield/field';
      import { add } from '@isofield/field/animate';
      import * as again from '@isofield/field-again';
      import { sin, time } from '@isofield/field-again/animate';
      import { rasterize } from '@isofield/raster';
      import { layer } from '@isofield/scene';
      import * as sceneAgain from '@isofield/scene-again';
      const [own, other] = [circle, again.circle].map((shape) => shape({ radius: 1 }));
      const view = { width: 1, height: 1, bounds: [0, 0, 1, 1] };
      for (const mistake of [
        () => evaluate(other, 0, 0),
        () => union([own, other]),
        () => rasterize(other, view),
        () => circle({ radius: again.param('radius', 1) }),
        () => circle({ radius: 1, center: again.param('at', [0, 0]) }),
        () => add(1, sin(time)),
        () => layer(own, { fill: again.param('tint', 'red') }),
        () => layer(own, { clip: other }),
        () => rasterize(sceneAgain.layer(own), view),
      ]) {
        try {
          console.log(mistake() && 'accepted');
        } catch ({ message }) {
          console.log(/another copy of @isofield\\/(\\w+)/.exec(message)?.[1] ?? message);
        }
      }`,
    );
    expect((await run('node twice.js', app)).trim().split('\n')).toEqual([
      ...Array(8).fill('field'),
      'scene',
    ]);
  });

  test('every library has a size budget', () => {
    const budgeted = BUDGETS.map(({ from }) => from.split('/')[0]);
    expect(new Set(budgeted)).toEqual(new Set(ENTRY_POINTS.map(({ project }) => project.name)));
  });
});
