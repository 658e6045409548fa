// What comes into the editor: text, fonts, pictures, SVG files, kernels, links and autosaves.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bounds, evaluate } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { parseScene, silhouette } from '@isofield/scene';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { BLUE, DESKTOP, driveEditor, RED, TEAL, WHITE } from './editor.ts';
import { fixture } from './pictures.ts';
import { eventually, serveBuiltSite } from './site.ts';

const openPage = serveBuiltSite({ webgpu: false }, DESKTOP);
const open = async (path = '#example=blank', options?) => driveEditor(await openPage(path, options));
const savedField = async (editor) => silhouette(parseScene(await editor.save()));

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
    '<svg viewBox="10 10 2 1"><path fill="red" d="M10 10h1v1h-1z"/><path fill="url(#g)" d="M11 10h1v1h-1z"/><linearGradient id="g" x2="0" y2="1"><stop offset=".2" stop-color="blue"/><stop offset=".2" stop-color="teal"/></linearGradient><foreignObject width="1" height="1"/></svg>',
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

test('a large photo becomes a texture that is seen whole, and goes into a link', async () => {
  const editor = await open();
  const { page, button, expectColors } = editor;
  const [width, height] = [2560, 1707];
  const random = seededRandom(1);
  const data = Uint8Array.from({ length: 3 * width * height }, (_, at) => {
    const column = (at / 3) % width;
    if (column < 200) return RED[at % 3];
    return column < width - 200 ? 255 * random() : BLUE[at % 3];
  });
  await editor.drop('beach.png', encode({ data, width, height, channels: 3 }, { zlib: { level: 0 } }));
  await page.getByText('beach.png is kept at 1024 × 683').waitFor();
  expect(await editor.cards()).toEqual(['Box', 'Group', 'Image fill', 'Layer', 'Scene', 'photo']);
  await expectColors([
    [-185, 0, RED],
    [185, 0, BLUE],
  ]);
  await editor.drag(await editor.at(-100, -50), await editor.at(0, -50));
  await expectColors([[-85, 0, RED]]);
  await button('Share').click();
  await page.getByText('shrunk to 128 pixels').waitFor();
  const link = await editor.entry('Link').inputValue();
  await page.keyboard.press('Escape');
  await open(link);
  expect(JSON.parse(await editor.save()).params.photo.default).toMatchObject({ width: 128, height: 86 });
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
  await page.locator('.card[data-look=component]').first().dblclick();
  await eventually(() => page.locator('.card[data-look=time] .readout').textContent()).toBe('2.5');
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
