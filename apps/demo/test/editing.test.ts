import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SHADER_TARGETS } from '@isofield/engines';
import { bounds, evaluate, grid } from '@isofield/field';
import { fromSVG } from '@isofield/path';
import { parseScene, silhouette } from '@isofield/scene';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { DESKTOP, driveEditor, WHITE } from './editor.ts';
import { fixture } from './pictures.ts';
import { DIST, eventually, serveBuiltSite } from './site.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const TEAL = [0, 128, 128, 255];

const openPage = serveBuiltSite({ webgpu: false });
const open = async (path = '#example=blank', options = DESKTOP) => driveEditor(await openPage(path, options));
const savedField = async (editor) => silhouette(parseScene((await editor.download('Save')).toString()));

test('it opens on three blended shapes, fits a phone, and weighs under 500 kB', async () => {
  const { page, cards, stage, button, entry } = await open('', { viewport: { width: 360, height: 640 } });
  expect(await cards()).toEqual(['Blue circle', 'Red circle', 'Scene', 'Smooth union', 'Square', 'blend']);
  expect(await page.locator('.badge').allTextContents()).toEqual(['exact', 'exact', 'exact', 'bound']);
  await page.evaluate(() => document.fonts.ready);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const sizes = ['index.html', ...new Set(fetched)].map(
    (path) => gzipSync(readFileSync(join(DIST, path))).length,
  );
  expect(sizes.length).toBeGreaterThan(4);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);

  await stage.click();
  await page.getByRole('radio', { name: 'Options' }).check();
  expect(await entry('Name').inputValue()).toBe('Square');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(
    /- (button|textbox|slider|radio|combobox)( \[.*\])?(:|$)/m,
  );

  await button('Gallery').click();
  await page.getByRole('button', { name: 'Spinner' }).click();
  await page.getByRole('slider', { name: 'Time' }).fill('2.5');
  await page.getByRole('radio', { name: 'Graph' }).check();
  await eventually(() => page.locator('.card[data-look=time] .readout').textContent()).toBe('2.5');
});

test('shapes are picked, moved, resized and turned on the canvas, and probed', async () => {
  const { page, add, set, at, drag, button, entry, middleOf, expectColors } = await open();
  const numberIn = async (name) => Number.parseFloat(await entry(name).inputValue());
  await add('box');
  await set({ Colour: 'red' });
  await add('translate');
  await set({ 'Offset x': -100 });
  await page.mouse.click(...(await at(150, -150)));
  await drag(await at(-80, 10), await at(-80, 70));
  await expectColors([
    [-80, 85, RED],
    [-80, -20, WHITE],
  ]);

  await drag(await middleOf(button('Size, bottom right handle')), await at(-20, 80));
  await drag(await middleOf(button('Rotation handle')), await at(0, 60));
  await expectColors([
    [-90, 130, RED],
    [-50, 60, WHITE],
  ]);
  expect(Math.abs((await numberIn('Size x')) - 160)).toBeLessThan(3);
  expect(await numberIn('Rotation')).toBe(90);

  await page.mouse.click(...(await at(150, -150)));
  await add('circle');
  await drag(await middleOf(button('Radius handle')), await at(30, 0));
  await button('Position handle').press('Shift+ArrowRight');
  expect(Math.abs((await numberIn('Radius')) - 30)).toBeLessThan(2);
  await set({ Radius: 30 });
  const centre = await numberIn('Centre x');
  expect(centre).toBeGreaterThan(10);

  await page.getByRole('radio', { name: 'Selected node' }).check();
  await page.getByRole('radio', { name: 'Distance' }).check();
  await page.locator('isofield-view .picture').waitFor();
  await page.locator('isofield-view').hover({ position: { x: 60, y: 280 } });
  const readout = await page.locator('isofield-view [part=readout] dd').allTextContents();
  const [x, y, value] = readout.join().replaceAll('−', '-').split(',').map(Number);
  expect(Math.abs(value - (Math.hypot(x - centre, y) - 30))).toBeLessThan(0.2);
});

test('cards are wired by hand, a loop is refused, and nodes are copied', async () => {
  const { page, add, set, drag, card, cards, alert, middleOf, expectColors } = await open();
  const port = (name, side) => middleOf(card(name).locator(`.react-flow__handle.${side}`).first());
  await add('round');
  await add('ring');
  await drag(await port('Ring', 'source'), await port('Round', 'target'));
  expect(await alert()).toContain('That would make a loop: Round already feeds Ring.');

  await page.keyboard.press('Escape');
  await add('circle');
  await set({ Colour: 'blue' });
  await drag(await port('Circle', 'source'), await middleOf(card('Round')));
  await expectColors([
    [-20, 57, BLUE],
    [-37, 37, WHITE],
    [-20, 20, BLUE],
  ]);

  await card('Circle').click();
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  await eventually(cards).toEqual(['Circle', 'Circle', 'Ring', 'Round', 'Scene']);
  await set({ 'Centre x': 140 });
  await expectColors([[160, 20, BLUE]]);
  await page.locator('.react-flow__node.selected').press('Delete');
  await expectColors([[160, 20, WHITE]]);
});

test('text, fonts, pictures, SVG files and kernels come in, and stay editable', async () => {
  const editor = await open();
  const { page, add, set, drop, card, entry, button, expectColors } = editor;
  await drop(
    'flag.svg',
    '<svg viewBox="10 10 2 1"><path fill="red" d="M10 10h1v1h-1z"/><path fill="blue" d="M11 10h1v1h-1z"/><text>a</text></svg>',
  );
  await page.getByText('Some of the SVG was left out').waitFor();
  await expectColors([
    [-120, -55, RED],
    [120, -55, BLUE],
    [120, -75, WHITE],
  ]);
  await editor.drag(await editor.at(-100, 0), await editor.at(-100, -60));
  await expectColors([
    [-120, -110, RED],
    [120, -110, BLUE],
  ]);
  await button('Undo').dblclick();

  const data = Uint8Array.from({ length: 32 * 32 }, (_, at) =>
    Math.hypot((at % 32) - 15.5, Math.floor(at / 32) - 15.5) < 8 ? 0 : 255,
  );
  await drop('dot.png', encode({ data, width: 32, height: 32, channels: 1 }));
  await set({ Size: 320, Colour: 'teal' });
  await expectColors([
    [50, 50, TEAL],
    [62, 62, WHITE],
  ]);
  await button('Delete').click();

  await add('text');
  await entry('Text').fill('<b>');
  await card('<b>').waitFor();
  await entry('Text').fill('I');
  await card('I').waitFor();
  const upright = evaluate(await savedField(editor), 0, 35);
  const italic = createRequire(import.meta.url).resolve(
    '@fontsource-variable/inter/files/inter-latin-wght-italic.woff2',
  );
  await drop('italic.woff2', readFileSync(italic));
  await page.getByText('italic.woff2').waitFor();

  await add('custom kernel');
  await card('Custom').waitFor();
  await set({ 'Centre x': 400 });
  await entry('Kernel').fill('(x, y, side) => Math.max(Math.abs(x), Math.abs(y)) - side');
  await set({ Side: 25 });
  await entry('Kernel').fill('(x, y, side) =>\n  wobble(x)');
  await eventually(() => page.locator('.mistake').textContent()).toMatch(/^Line 2: .*wobble/);
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('wobble');

  await editor.whenSaved();
  await page.reload();
  await card('Custom').click();
  expect(await entry('Kernel').textContent()).toContain('wobble(x)');
  await card('I').click();
  await entry('Text').fill('l');
  await card('l').waitFor();
  const field = await savedField(editor);
  expect(evaluate(field, 400, 0)).toBe(-25);
  // The stem leans, so its foot is left of the middle.
  expect(upright).toBeLessThan(-5);
  expect(evaluate(field, -10, 35)).toBeLessThan(evaluate(field, 10, 35) - 5);
});

test('bad files and links leave the work as it is, and no tab writes over another', async () => {
  const editor = await open();
  const { page, add, drop, alert, cards, button } = editor;
  await add('heart');
  await editor.whenSaved();
  const badFiles = [
    ['typo.json', '{ "version": 1,\n"layers": [{ "type": "cirlce" }] }', /Line 2.*Did you mean "circle"/],
    ['cut.svg', '<svg><path d="M0 0', /cut\.svg can’t be opened/],
    ['fake.png', 'no picture', /damaged/],
    ['fake.ttf', 'no font', /fake\.ttf can’t be opened/],
    ['notes.txt', 'hello', /takes scene files/],
  ];
  for (const [name, content, cause] of badFiles) {
    await drop(name, content);
    await eventually(alert).toMatch(cause);
  }
  await page.evaluate((hash) => Object.assign(location, { hash }), fixture('link.txt').slice(0, 300));
  await eventually(alert).toMatch(/cut short/);
  expect(await cards()).toEqual(['Heart', 'Scene']);

  const second = await page.context().newPage();
  await second.goto(page.url());
  const other = await driveEditor({ page: second });
  await other.add('gear');
  await other.whenSaved();
  await add('moon');
  await page.getByText('Saved as a copy').waitFor();
  await button('Gallery').click();
  await page.getByRole('button', { name: /^Untitled (?!Open now)/ }).click();
  await eventually(cards).toEqual(['Gear', 'Heart', 'Scene']);
  await button('Undo').click();
  expect(await cards()).toEqual(['Heart', 'Moon', 'Scene']);
});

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
});

test('an autosave of version 1 opens', async () => {
  const editor = await open();
  await editor.page.evaluate(async (text) => {
    const opening = indexedDB.open('isofield-editor');
    opening.onupgradeneeded = () => opening.result.createObjectStore('drawings');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction('drawings', 'readwrite');
    writing.objectStore('drawings').put({ title: 'First release', text, savedAt: 1 }, '1-2');
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
  }, fixture('drawing.json'));
  await editor.page.goto(editor.page.url().replace(/#.*/, ''));
  expect(JSON.parse((await editor.download('Save')).toString())).toEqual(JSON.parse(fixture('drawing.json')));
});
