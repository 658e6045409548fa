import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '@isofield/checks/workspace';
import { decodePNG, launchBrowser, openTab, pixelAt, serveStatic } from '@isofield/harness';
import { expect, inject, onTestFinished, test } from 'vitest';
import { ENTRY_POINTS, PACKAGES } from '../src/entry-points.ts';
import { run } from './shell.ts';

const TEMPLATE = fileURLToPath(new URL('../app', import.meta.url));
const VITE = fileURLToPath(new URL('../node_modules/vite/bin/vite.js', import.meta.url));
const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

export const NPM_INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

export const tarballOf = (name: string) => join(inject('scratch'), `isofield-${name}.tgz`);

/** An empty project outside the checkout. */
export function createProject(name: string): string {
  const folder = join(inject('scratch'), name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, private: true, type: 'module' }));
  return folder;
}

/** A user's app, which imports the packages under `prefix`, and has yet to install them. */
export function createApp(name: string, prefix: string): string {
  const app = createProject(name);
  for (const file of readdirSync(TEMPLATE))
    writeFileSync(
      join(app, file),
      readFileSync(join(TEMPLATE, file), 'utf8').replaceAll('@isofield/', prefix),
    );
  const imports = ENTRY_POINTS.map(
    ({ name }, index) => `export * as entry${index} from '${prefix}${name}';\n`,
  );
  for (const file of ['everything.js', 'everything.ts']) writeFileSync(join(app, file), imports.join(''));
  return app;
}

/** The main job, in each place that users do it. `tsc` is a compiler's path under node_modules, with any flags. */
export function testMainJob(app: string, { prefix, tsc, backends }): void {
  test('Node queries, draws, traces and exports a field', async () => {
    const result = JSON.parse(await run('node job.js', app));
    expect(result).toMatchObject({
      distance: 10,
      pathDistance: -5,
      hasWaist: true,
      left: RED,
      right: BLUE,
      loops: 2,
    });
    expect(result.wgsl).toContain('fn pair(p: vec2f) -> f32');
    expect(result.glsl).toContain('sdCircle');
  });

  test('every entry point and data file resolves', async () => {
    const files = PACKAGES.flatMap(({ name, folder, manifest }) =>
      Object.entries(manifest.exports).flatMap(([subpath, target]) => {
        if (typeof target !== 'string' || subpath === './package.json') return [];
        const example = target.endsWith('*') ? firstFileIn(join(folder, target.slice(0, -1))) : '';
        return [prefix + name + subpath.slice(1).replace('*', example)];
      }),
    );
    expect(files).toContain(`${prefix}scene/schema.json`);
    writeFileSync(join(app, 'files.cjs'), files.map((file) => `require.resolve('${file}');\n`).join(''));
    await run('node everything.js && node files.cjs', app);
  });

  test('the isofield command renders a scene file', async () => {
    await run('node save.js', app);
    await run('npx --no isofield render pair.json -o pair.png --size 100x50 --bounds=-50,-25,50,25', app);
    const image = decodePNG(readFileSync(join(app, 'pair.png')));
    expect([25, 50, 75].map((x) => pixelAt(image, x, 25))).toEqual([RED, [0, 0, 0, 0], BLUE]);
  });

  test('the types hold', async () => {
    const [path, ...flags] = tsc;
    await run(`node "${join(ROOT, 'node_modules', path)}" ${flags.join(' ')}`, app);
  });

  test(`a Vite app with no configuration draws on: ${backends.join(', ')}`, async () => {
    await run(`node "${VITE}" build`, app);
    const server = await serveStatic(join(app, 'dist'));
    const browser = await launchBrowser();
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const tab = await openTab(browser, `${server.url}?${backends.join('&')}`);
    await tab.page.waitForSelector('body[data-drawn]');
    for (const backend of backends) {
      const image = await tab.screenshot(`#${backend}`);
      expect(
        [25, 50, 75].map((x) => pixelAt(image, x, 25)),
        backend,
      ).toEqual([RED, [255, 255, 255, 255], BLUE]);
    }
    await tab.close();
  });
}

function firstFileIn(folder: string): string {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.find((path) => /\.\w+$/.test(path)).replaceAll('\\', '/');
}
