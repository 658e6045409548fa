import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openShell } from './shell.ts';

/** Two abutting squares, each 20 mm across. */
const SQUARES = `<svg xmlns="http://www.w3.org/2000/svg" width="60mm" height="40mm" viewBox="0 0 30 20">
  <rect x="5" y="5" width="10" height="10"/><rect x="15" y="5" width="10" height="10"/></svg>`;

test('contour insets an SVG file by a real length, and keeps its size', async () => {
  const { run, folder } = openShell({ 'part.svg': SQUARES });
  const [dxf, svg] = await Promise.all(
    ['dxf', 'svg'].map((format) => run(`contour part.svg -o out.${format} --offset -2mm`)),
  );
  expect([dxf.status, svg.stderr]).toEqual([
    0,
    'isofield: wrote out.svg (1 loop, 4 lines, within 0.01 mm)\n',
  ]);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const vertices = [
    ...read('out.dxf')
      .split('ENTITIES')[1]
      .matchAll(/\n10\n(.*)\n20\n(.*)/g),
  ];
  expect(vertices.map(([, x, y]) => `${x},${y}`).sort()).toEqual(['12,12', '12,28', '48,12', '48,28']);
  expect(read('out.svg')).toContain('width="60mm" height="40mm" viewBox="0 0 30 20"');
});

test('contour takes parameters, a level, bounds and a unit', async () => {
  const line =
    'contour dot.json -o - --format svg --set radius=5 --level -1 --offset 0.5in --unit 0.5in --bounds 0,-9,9,9';
  const svg = String((await openShell().run(line)).stdout);
  expect(svg).toContain('width="114.3mm" height="228.6mm"');
  const [, ...numbers] = /d="M0 (\S+)A(\S+) \S+ 0 [01] 1 0 (\S+)"/.exec(svg);
  expect(numbers.map(Number)).toEqual([-5, 5, 5].map((number) => expect.closeTo(number, 2)));
});

test('contour says why it writes nothing', async () => {
  const { run, made } = openShell();
  const lines = ['-o out.png', '-o out.dxf --offset -11', '-o out.dxf --tolerance 0'];
  const results = await Promise.all(lines.map((line) => run(`contour dot.json ${line}`)));
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(
    ['must end in .svg, .dxf or .stl', 'the offset leaves nothing', 'a length above 0'].map((cause) => [
      1,
      expect.stringContaining(cause),
    ]),
  );
  expect(made()).toEqual([]);
});

test('contour warns of hairlines, unless it reads them as edges', async () => {
  const { run } = openShell({
    'plate.svg': `<svg width="4in" viewBox="0 0 288 144" fill="none" stroke="red" stroke-width="0.072">
      <rect width="288" height="144" rx="18"/><circle cx="72" cy="72" r="18"/></svg>`,
  });
  const [traced, cut] = await Promise.all(
    ['a.dxf', 'b.dxf --ignore-paint'].map((rest) => run(`contour plate.svg --offset 0.5mm -o ${rest}`)),
  );
  expect(traced.stderr).toMatch(/give --ignore-paint\n.*4 loops/);
  expect(cut.stderr).toMatch(/^isofield: wrote b.dxf \(2 loops/);
});

test('contour follows the edge in a PNG, and not its pixels', async () => {
  const { run } = openShell();
  await run('render dot.json -o dot.png --size 64 --backend cpu');
  const { stderr } = await run('contour dot.png -o dot.dxf');
  expect(Number(/1 loop, (\d+) arcs, within 0.1 mm/.exec(stderr)?.[1])).toBeLessThan(20);
});

test('contour says what it takes a pixel to be', async () => {
  const { run } = openShell({ 'a.svg': '<svg viewBox="0 0 72 72"><rect width="72" height="72"/></svg>' });
  const [guessed, told] = await Promise.all(
    ['', ' --unit pt'].map((unit) => run(`contour a.svg -o - --format svg${unit}`)),
  );
  expect(guessed.stderr).toContain('1/96 inch');
  expect(String(guessed.stdout)).toContain('width="19.05mm"');
  expect(told.stderr).toBe('');
  expect(String(told.stdout)).toContain('width="25.4mm"');
});

test('contour finds a stroke within a group, and no command draws a library', async () => {
  const components = { tag: { body: { stroke: {}, field: { type: 'circle', radius: 9 } } } };
  const { run } = openShell({
    'library.json': JSON.stringify({ version: 2, components }),
    'tag.json': JSON.stringify({ version: 2, components, layers: [{ type: 'tag' }] }),
  });
  const lines = [
    'contour tag.json -o tag.svg',
    'contour library.json -o out.svg',
    'render library.json -o out.png',
  ];
  const [drawn, ...refused] = await Promise.all(lines.map((line) => run(line)));
  expect(drawn.stderr).toContain("a layer's stroke is paint");
  for (const { status, stderr } of refused) {
    expect(status).toBe(1);
    expect(stderr).toMatch(/library\.json.* is a library.*"layers": \[\{ "type": "tag" \}\]/);
  }
});
