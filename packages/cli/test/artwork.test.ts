import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openShell } from './shell.ts';

const page = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100mm" height="60mm" viewBox="0 0 100 60">${body}</svg>`;
const ON_WHITE = page('<rect width="100" height="60" fill="#fff"/><path d="M20 10H80L50 50Z"/>');

test('the shape of an SVG file is its ink, which is said with its size, and a flag overrides it', async () => {
  const { run } = openShell({ 'logo.svg': ON_WHITE });
  const [paper, ink, baked] = await Promise.all(
    ['contour logo.svg -o a.svg', 'contour logo.svg -o b.svg --white ink', 'bake logo.svg -o c.png'].map(
      (line) => run(line),
    ),
  );
  expect(paper.stderr).toMatch(
    /^isofield: logo.svg is 60 × 40 mm: white is paper \(--white ink keeps it\)\n.*3 lines/,
  );
  expect(ink.stderr).toMatch(/^isofield: wrote b.svg \(1 loop, 4 lines/);
  expect(JSON.parse(baked.stdout).bounds[0]).toBeGreaterThan(15);
});

test('an STL has the height that is asked for', async () => {
  const { run, folder } = openShell({ 'logo.svg': ON_WHITE });
  expect((await run('contour logo.svg -o a.stl')).stderr).toContain('needs its thickness');
  await run('contour logo.svg -o a.stl --height 0.1in');
  const bytes = readFileSync(join(folder, 'a.stl'));
  const along = (axis) =>
    Array.from({ length: bytes.readUInt32LE(80) }, (_, at) => bytes.readFloatLE(96 + 50 * at + 4 * axis));
  expect(bytes.readUInt32LE(80)).toBe(8);
  expect([0, 2].map((axis) => Math.max(...along(axis)))).toEqual([60, expect.closeTo(2.54, 5)]);
});

test('a kerf that fuses parts says where, even when quiet, and colours become layers', async () => {
  const parts = '<rect x="10" y="10" width="30" height="30"/><rect x="40.15" y="10" width="30" height="30"/>';
  const { run } = openShell({
    'a.svg': page(`<g fill="none" stroke="red">${parts}<path d="M20 20h9" stroke="blue"/></g>`),
  });
  const { stdout, stderr } = await run('contour a.svg -o - --format svg --ignore-paint --offset 0.1mm -q');
  expect(stderr).toMatch(/the offset closes a gap at \(40.0[78], [14]0\) mm/);
  expect(String(stdout)).toMatch(/stroke="#0000ff".*d="M20 20L29 20".*stroke="#ff0000"/s);
});

test('one broken icon does not refuse its folder', async () => {
  const { run } = openShell({
    'a.svg': ON_WHITE,
    'b.svg': page('<rect width="9" height="9"/><path d="M10,90L40,40LNaN,NaN"/>'),
  });
  const { status, stderr } = await run('atlas . -o icons.png');
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/b.svg.*drawn up to there.*in 1 icon, white is paper/s),
  ]);
});

/** A black square of 300 pixels, on a white card with transparent rounded corners. */
const card = () =>
  sharp(
    Buffer.from(
      '<svg width="600" height="400"><rect width="600" height="400" rx="60" fill="#fff"/><rect x="99" y="50" width="300" height="300"/></svg>',
    ),
  );

test.each([
  ['png', () => card().png()],
  ['png', () => card().png({ palette: true, colors: 4, progressive: true })],
  ['webp', () => card().webp()],
  ['jpg', () => card().flatten({ background: 'white' }).jpeg()],
])('a .%s is cut as its ink, at its own resolution', async (ending, make) => {
  const { run } = openShell({ [`a.${ending}`]: await make().withMetadata({ density: 300 }).toBuffer() });
  const { stderr } = await run(`contour a.${ending} -o a.dxf`);
  expect(stderr).toMatch(
    /is 25\.[345]\d* × 25\.[345]\d* mm: its dark or coloured pixels.*300 pixels to the inch.*1 loop/s,
  );
});

test('a hairline around an engraving is warned of', async () => {
  const { run } = openShell({
    'a.svg': page(
      '<rect x="5" y="5" width="60" height="40" fill="none" stroke="red" stroke-width=".01"/><circle cx="30" cy="25" r="9"/>',
    ),
  });
  expect((await run('contour a.svg -o a.dxf')).stderr).toContain('give --ignore-paint');
});
