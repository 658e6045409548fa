// What the export dialog gives.
import { readFileSync } from 'node:fs';
import { SHADER_TARGETS } from '@isofield/engines';
import { bounds, evaluate, grid } from '@isofield/field';
import { fromSVG } from '@isofield/path';
import { silhouette } from '@isofield/scene';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { DESKTOP, driveEditor, WHITE } from './editor.ts';
import { eventually, serveBuiltSite } from './site.ts';

const openPage = serveBuiltSite({ webgpu: false }, DESKTOP);
const open = async (path = '#example=blank', options?) => driveEditor(await openPage(path, options));

test('outlines, textures and shaders are exported', async () => {
  const text = JSON.stringify({ version: 1, layers: [{ type: 'box', size: [200, 100], color: 'red' }] });
  const { page, set, button, download } = await open(`#scene=${encodeURIComponent(text)}`);
  const exported = async (format) => {
    await page.getByRole('radio', { name: format, exact: true }).check();
    return download('Download');
  };
  await button('Export').click();
  expect(`${await exported('DXF')}`).toContain('LWPOLYLINE');
  await set({ 'Longer side': 50 });
  const { scene, mmPerUnit } = await fromSVG(`${await exported('SVG')}`);
  expect(bounds(silhouette(scene)).map((side) => Math.round(side * mmPerUnit * 10) / 10)).toEqual([
    -25, -12.5, 25, 12.5,
  ]);

  for (const [format, channels] of [
    ['SDF', 1],
    ['MSDF', 3],
  ]) {
    const { data, width, height } = decode(await exported(format));
    await page.getByRole('radio', { name: /json$/ }).check();
    const facts = JSON.parse(await page.getByRole('textbox', { name: /json$/ }).inputValue());
    expect([width, data.length]).toEqual([256, channels * width * height]);
    expect(
      evaluate(grid({ data, width, height, bounds: facts.bounds, range: facts.range }), 98, 0),
    ).toBeCloseTo(-2, 1);
  }

  expect(
    await page.getByRole('radio').evaluateAll((all) => all.map((radio) => radio.parentElement.textContent)),
  ).toEqual(expect.arrayContaining(SHADER_TARGETS.map(({ title }) => title)));
  const shader = `${await exported('Godot 4')}`;
  expect(shader).toMatch(/shader_type canvas_item;.*sdBox/s);
  await button('Copy').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(shader);
  await page.keyboard.press('Escape');
});

test('an imported picture is cut as its ink, and an endless drawing is closed at the frame', async () => {
  const editor = await open(
    '#scene=%7B%22version%22%3A1%2C%22layers%22%3A%5B%5D%2C%22background%22%3A%22white%22%7D',
  );
  const { page, button } = editor;
  const exported = async (format) => {
    await page.getByRole('radio', { name: format, exact: true }).check();
    return editor.download('Download');
  };
  const artwork =
    '<rect width="100" height="60" fill="#fff"/><path d="M20 10H80L50 50Z"/><circle cx="300" r="9" fill="red"/>';
  await editor.drop('logo.svg', `<svg viewBox="0 0 100 60">${artwork}</svg>`);
  await editor.expectColors([
    [0, -30, [0, 0, 0, 255]],
    [0, -60, WHITE],
  ]);
  await editor.drop('again.json', await editor.save());
  await button('Export').click();
  await page.getByRole('radio', { name: 'SVG', exact: true }).check();
  await editor.set({ 'Longer side': 100 });
  expect(`${await exported('SVG')}`).toMatch(/width="100mm" height="66.66\d*mm".* d="M[^L]+L[^L]+L[^L]+Z"/s);
  expect((await exported('STL')).readUInt32LE(80)).toBe(8);

  await page.keyboard.press('Escape');
  await editor.drop(
    'neon.json',
    readFileSync(
      new URL('../../../packages/scene/test/fixtures/v1/examples/neon-sign.json', import.meta.url),
    ),
  );
  await page.getByText('wall').first().waitFor({ state: 'attached' });
  await button('Export').click();
  const sign = `${await exported('SVG')}`;
  expect(sign.match(/Z/g).length).toBe(sign.match(/M/g).length);
  const [left, , right] = bounds(silhouette((await fromSVG(sign)).scene));
  expect((right - left) * (await fromSVG(sign)).mmPerUnit).toBeCloseTo(100, 3);
});

test('a slow outline leaves the page free, and stops when it is no longer wanted', async () => {
  const { page, button, download } = await open('#example=varied-grid', DESKTOP);
  const choose = (name) => page.getByRole('radio', { name, exact: true }).check();
  await button('Export').click();
  await choose('TypeScript');
  const isExporter = (worker) => !worker.url().startsWith('blob:');
  const [worker] = await Promise.all([page.waitForEvent('worker', isExporter), choose('SVG')]);
  await Promise.all([worker.waitForEvent('close'), choose('TypeScript')]);
  expect(`${await download('Download')}`).toContain('random(cell)');
});
