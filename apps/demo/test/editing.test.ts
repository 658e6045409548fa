import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { SHADER_TARGETS } from '@isofield/engines';
import { bounds, evaluate, grid } from '@isofield/field';
import { fromSVG } from '@isofield/path';
import { parseScene, silhouette } from '@isofield/scene';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { DESKTOP, driveEditor, WHITE } from './editor.ts';
import { fixture } from './pictures.ts';
import { eventually, serveBuiltSite } from './site.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const TEAL = [0, 128, 128, 255];

const openPage = serveBuiltSite({ webgpu: false }, DESKTOP);
const open = async (path = '#example=blank', options?) => driveEditor(await openPage(path, options));
const savedField = async (editor) => silhouette(parseScene(await editor.save()));

test('on a phone it fits, and fingers pinch, pick and drag', async () => {
  const editor = await open('', { hasTouch: true, isMobile: true });
  const { page, stage, button, entry, card, middleOf } = editor;
  const touches = await page.context().newCDPSession(page);
  /** Takes fingers through steps, each of which is a list of their points. */
  async function swipe(...steps) {
    for (const [index, points] of [...steps, []].entries()) {
      const type = index === 0 ? 'touchStart' : points.length > 0 ? 'touchMove' : 'touchEnd';
      await touches.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }
  const zoom = async () => Number.parseFloat(await page.locator('.zoom span').textContent());

  // A card that is picked up stays under the finger, though it is too small to read.
  const [left, top] = await middleOf(card('Red circle'));
  await swipe(...[0, 20, 40, 60].map((step) => [[left - step, top]]));
  const [movedLeft, movedTop] = await middleOf(card('Red circle'));
  expect([movedLeft < left - 30, Math.round(movedTop - top)]).toEqual([true, 0]);
  await button('Undo').tap();
  await stage.tap({ position: { x: 10, y: 10 } });

  const [x, y] = await middleOf(stage);
  const before = await zoom();
  await swipe(...[15, 30].map((spread) => [-spread, spread].map((side) => [x + side, y])));
  await eventually(async () => (await zoom()) / before).toBeCloseTo(2, 1);
  expect(await button('Undo').isDisabled()).toBe(true);

  // A tap is never quite still.
  await swipe([[x, y]], [[x + 5, y]]);
  await page.getByRole('radio', { name: 'Options' }).tap();
  expect(await entry('Name').inputValue()).toBe('Square');
  expect(await button('Undo').isDisabled()).toBe(true);
  await swipe([[x + 40, y]], [[x + 40, y + 50]]);
  expect(Number(await entry('Centre y').inputValue())).toBeCloseTo(5000 / (await zoom()), -1);

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(
    /- (button|textbox|slider|radio|combobox)( \[.*\])?(:|$)/m,
  );
});

test('the keyboard alone edits, and what is typed is never dropped', async () => {
  const { page, stage, entry, card, cards, set, middleOf } = await open('#example=three-shapes');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await press('g', 'Tab', 'Enter', 'o', 'Tab', '4', 'Enter', 'Control+a', '5', 'Enter', 'Control+z');
  expect([await entry('Name').inputValue(), await entry('Radius').inputValue()]).toEqual(['Red circle', '4']);
  await press('Escape', 'g');
  expect(await focused()).toBe('Red circle');

  // This makes the radius a parameter, which takes away the button that did it.
  await press('o', 'Tab', 'Tab', 'Enter', 'Enter');
  expect(await cards()).toContain('radius');
  await eventually(focused).toBe('Options');
  await stage.dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  expect(await cards()).not.toContain('radius');

  await entry('Radius').fill('33');
  await page.mouse.click(...(await middleOf(stage)));
  expect(await entry('Name').inputValue()).toBe('Square');
  await card('Red circle').press('Enter');
  expect(await entry('Radius').inputValue()).toBe('33');

  await stage.press('Escape');
  await set({ Background: '' });
  expect(await entry('Background').inputValue()).toBe('');
});

test('a field is sampled into stripes', async () => {
  const { add, set, cards, expectColors } = await open();
  await add('circle');
  await set({ Radius: 150 });
  await add('stripes');
  await set({ To: -120, Count: 3, Share: 0.25, Stripe: 'red', Gap: 'blue' });
  expect(await cards()).toEqual(['Circle', 'Layer', 'Scene', 'Stripes']);
  await expectColors([
    [-155, 0, WHITE],
    [-145, 0, RED],
    [-135, 0, BLUE],
    [-105, 0, RED],
    [-65, 0, RED],
    [-25, 0, BLUE],
  ]);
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

  // The wheel zooms with no click first, and the canvas keeps that view. It never lets its stage go meanwhile.
  const zoom = () => page.locator('.zoom span').textContent().then(Number.parseFloat);
  expect(await page.locator('.stage[data-backend]').count()).toBe(1);
  await page.mouse.wheel(0, 600);
  await eventually(() => page.locator('isofield-view').evaluate(({ view }) => view.zoom)).toBeLessThan(0.4);
  await page.getByRole('radio', { name: 'Edit' }).check();
  await eventually(zoom).toBeLessThan(40);
  await page.getByRole('radio', { name: 'Scene' }).check();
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

test('a text takes a fallback font, wraps, and keeps its lines when it is resized', async () => {
  const editor = await open();
  const { page, add, set, entry, button, card } = editor;
  const height = async () => {
    const [, top, , bottom] = bounds(await savedField(editor));
    return bottom - top;
  };
  await add('text');
  await card('Text').waitFor();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button('Add a fallback font').click(),
  ]);
  await chooser.setFiles(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
  await button('Remove DejaVuSans.ttf').waitFor();
  await entry('Text').fill('Hi שלום you');
  await card('Hi שלום you').waitFor();
  const oneLine = await height();
  await set({ 'Wrap at': 420 });
  // Inter's lines are 2478 apart, at 2048 to the em.
  await eventually(height).toBeCloseTo(oneLine + (120 * 2478) / 2048, 2);
  await set({ Size: 60 });
  await eventually(() => entry('Wrap at').inputValue()).toBe('210');
  await set({ 'Wrap at': '' });
  await eventually(height).toBeCloseTo(oneLine / 2, 1);
  await button('Remove DejaVuSans.ttf').click();
  await page.getByText('The font lacks').waitFor();
});

test('text, fonts, pictures, SVG files and kernels come in, and stay editable', async () => {
  const editor = await open();
  const { page, add, set, drop, card, entry, button, expectColors } = editor;
  await drop(
    'flag.svg',
    '<svg viewBox="10 10 2 1"><path fill="red" d="M10 10h1v1h-1z"/><path fill="url(#g)" d="M11 10h1v1h-1z"/><linearGradient id="g" x2="0" y2="1"><stop offset=".2" stop-color="blue"/><stop offset=".2" stop-color="teal"/></linearGradient><text>a</text></svg>',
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
    [120, -80, TEAL],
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
  await editor.writeKernel('(x, y, side) => Math.max(Math.abs(x), Math.abs(y)) - side');
  await set({ Side: 25 });
  await editor.writeKernel('(x, y, side) =>\n  wobble(x)');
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
  await editor.set({ Title: 'Twice' });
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
  await second.close();
  await add('moon');
  await page.getByText('Saved as a copy').waitFor();
  await button('Gallery').click();
  await page.getByRole('button', { name: /^Twice (?!Open now)/ }).click();
  await eventually(cards).toEqual(['Gear', 'Heart', 'Scene']);
  expect(await button('Undo').isDisabled()).toBe(true);
  await button('Dismiss').click();

  await button('Gallery').click();
  await page.getByRole('button', { name: 'Spinner' }).click();
  await page.getByRole('slider', { name: 'Time' }).fill('2.5');
  await eventually(() => page.locator('.card[data-look=time] .readout').textContent()).toBe('2.5');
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
  await page.keyboard.press('Escape');
});

test('a link and an autosave of version 1 open', async () => {
  const editor = await open(fixture('link.txt').trim());
  const file = JSON.parse(fixture('drawing.json'));
  expect(JSON.parse(await editor.save())).toEqual({ ...file, editor: { ...file.editor, files: undefined } });

  // On a page that does not hold the database open.
  await openPage('bounce.html');
  await editor.page.evaluate(
    async ({ database, version, store, key, record }) => {
      const done = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
      await done(indexedDB.deleteDatabase(database), 'success');
      const opening = indexedDB.open(database, version);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store).put(record, key);
      await done(opening, 'success');
      opening.result.close();
    },
    JSON.parse(fixture('autosave.json')),
  );
  await open('');
  expect(JSON.parse(await editor.save())).toEqual(file);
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
    [0, 0, [0, 0, 0, 255]],
    [0, -60, WHITE],
  ]);
  await editor.drop('again.json', await editor.save());
  await button('Export').click();
  expect(`${await exported('SVG')}`).toMatch(/width="100mm" height="66.66\d*mm".* d="M[^L]+L[^L]+L[^L]+Z"/s);
  expect((await exported('STL')).readUInt32LE(80)).toBe(8);

  await page.keyboard.press('Escape');
  await editor.drop('neon.json', readFileSync(new URL('../../../examples/neon-sign.json', import.meta.url)));
  await page.getByText('wall').first().waitFor({ state: 'attached' });
  await button('Export').click();
  const sign = `${await exported('SVG')}`;
  expect(sign.match(/Z/g).length).toBe(sign.match(/M/g).length);
  const [left, , right] = bounds(silhouette((await fromSVG(sign)).scene));
  expect((right - left) * (await fromSVG(sign)).mmPerUnit).toBeCloseTo(100, 3);
});
