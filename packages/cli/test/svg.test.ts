import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pixelAt } from '@isofield/harness';
import { expect, test } from 'vitest';
import { CLEAR, openShell, RED } from './shell.ts';

const LOGO = `<svg viewBox="10 0 40 20">
<circle id="dot" cx="20" cy="10" r="5" fill="currentColor"/><text>Hi</text></svg>`;

test('render shows the viewBox of an SVG file, and warns on standard error', async () => {
  const { run, image } = openShell({ 'logo.SVG': LOGO });
  const { status, stderr } = await run(
    'render logo.SVG -o out.png --size 40 --current-color red --backend cpu -q',
  );
  expect(stderr).toBe(
    'isofield: warning: logo.SVG: line 2, <text>: text is left out. Give its font, or convert it to outlines first\n',
  );
  expect(status).toBe(0);
  const picture = image('out.png');
  expect([picture.width, picture.height]).toEqual([40, 20]);
  expect([pixelAt(picture, 10, 10), pixelAt(picture, 20, 10)]).toEqual([RED, CLEAR]);
});

test('text is set in the fonts that are given, at the weight that it asks for', async () => {
  const file = createRequire(import.meta.url).resolve(
    '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  );
  const { run } = openShell({ 'inter.woff2': readFileSync(file) });
  async function depthOfStem(weight) {
    const input = `<svg><text font-family="Inter" font-size="100" text-anchor="middle" font-weight="${weight}">I</text></svg>`;
    const { stdout, stderr } = await run('probe --svg-font inter.woff2 --json -- - 0 -30', { input });
    expect(stderr).toBe('');
    return -JSON.parse(stdout).value;
  }
  const [regular, black] = [await depthOfStem(400), await depthOfStem(900)];
  expect(regular).toBeGreaterThan(3);
  expect(black).toBeGreaterThan(1.5 * regular);
});

test('probe knows SVG in a pipe, and reads hairlines as edges', async () => {
  const input = '\uFEFF<svg><g fill="none" stroke="red"><circle r="9"/><circle r="2"/></g></svg>';
  const { stdout } = await openShell().run('probe - 0 4 --ignore-paint --json', { input });
  expect(JSON.parse(stdout)).toMatchObject({ value: expect.closeTo(-2, 9), exact: true, id: 'parts' });
});

test.each([
  ['probe cut.svg 0 0', /^isofield: cut.svg: [^:]*\(line 2, column \d+\). The file seems to be cut short\n$/],
  ['probe dot.json 0 0 --ignore-paint', /^isofield: dot.json: --ignore-paint is only for SVG files\n$/],
])('%s fails with one line', async (line, message) => {
  const { status, stderr } = await openShell({ 'cut.svg': LOGO.slice(0, -6) }).run(line);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});
