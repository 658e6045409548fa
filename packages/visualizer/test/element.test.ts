import { pixelAt } from '@isofield/harness';
import { expect, test } from 'vitest';
import * as element from '../src/element.ts';
import { useElementPage } from './browser.ts';

const open = useElementPage({ webgpu: false });

const RED = [255, 0, 0, 255];
/** On the default element, in a mode with no legend, this puts the origin at (160, 120) and makes a unit a pixel. */
const bounds = [-160, -120, 160, 120];
const close = (numbers) => numbers.map((number) => expect.closeTo(number, 3));
const viewOf = (page) => page.evaluate(() => [...view.view.center, view.view.zoom]);

test('defining the element does nothing in Node', () => {
  expect(element.defineIsofieldView).not.toThrow();
});

test('every 2D view draws at full resolution without WebGPU, under a strict policy', async () => {
  const { page, screenshot } = await open({ deviceScaleFactor: 2 });
  await page.evaluate((bounds) => show({ drawing: dot(), mode: 'color', bounds }), bounds);
  const painted = await screenshot();
  expect([pixelAt(painted, 398, 240), pixelAt(painted, 402, 240)[1] > 200]).toEqual([RED, true]);

  const seen = await page.evaluate(async () => {
    const seen = [];
    for (const mode of ['distance', 'isolines', 'gradient', 'slope', 'cost', 'error']) {
      view.mode = mode;
      await view.drawn();
      const canvases = [...view.shadowRoot.querySelectorAll('.picture')];
      const title = view.shadowRoot.querySelector('.legend strong').textContent;
      seen.push(`${title} ${canvases.map(({ width, height }) => `${width}x${height}`)}`);
    }
    return seen;
  });
  expect(seen).toEqual(
    ['Value', 'Value', 'Value', 'Slope', 'Shapes', 'Error'].map((title) => `${title} 640x402`),
  );
  // The legend takes 39 of the 240 pixels, so the outline is 40 × 201 / 240 from the middle.
  expect(Math.max(...pixelAt(await screenshot(), 320 + 67, 201).slice(0, 3))).toBeLessThan(60);
});

test('a 3D view says that it needs WebGPU, and the 2D views still work after it', async () => {
  const { page, drawn } = await open();
  await expect(page.evaluate(() => show({ drawing: dot(), mode: 'extrude' }))).rejects.toThrow('need WebGPU');
  expect(await page.getByRole('alert').textContent()).toContain('The 3D views need WebGPU');
  await page.evaluate(() => view.setAttribute('mode', 'slope'));
  await drawn();
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.evaluate(() => events.map(({ type }) => type))).toEqual(['error']);
});

test('the probe and the plot follow the pointer', async () => {
  const { page, drawn } = await open();
  await page.evaluate(
    (bounds) => show({ drawing: dot(), mode: 'color', bounds, params: { radius: 20 } }),
    bounds,
  );
  await page.mouse.move(160 + 30, 120 + 40);
  await drawn();
  expect(await page.locator('dd').allTextContents()).toEqual([
    '30, 40',
    '30',
    '30',
    '1',
    '12, 16',
    '0.6, 0.8',
  ]);
  const circleOf = (name) =>
    page
      .locator(`.ink .${name}`)
      .evaluate(({ cx, cy, r }) => [cx, cy, r].map((length) => length.baseVal.value));
  expect([await circleOf('reach'), await circleOf('closest')]).toEqual([
    close([190, 160, 30]),
    close([172, 136, 4]),
  ]);
  expect(await page.evaluate(() => events.at(-1).detail.value)).toBe(30);

  await page.mouse.move(160, 120);
  await page.keyboard.down('Shift');
  await page.mouse.down();
  await page.mouse.move(260, 120);
  await page.mouse.up();
  await drawn();
  expect(await page.evaluate(() => view.line)).toEqual({ from: [0, 0], to: [100, 0] });
  expect(await page.getByRole('img', { name: 'Values from −20 to 80, over a length of 100' }).count()).toBe(
    1,
  );
  expect(await viewOf(page)).toEqual([0, 0, 1]);
  await page.keyboard.press('Escape');
  await drawn();
  expect(await page.locator('.card:visible').count()).toBe(0);
});

test('the mouse, the keyboard and fingers pan and zoom, but a passing wheel does not', async () => {
  const { page, drawn } = await open({ hasTouch: true });
  await page.evaluate((bounds) => show({ drawing: dot(), mode: 'color', bounds }), bounds);
  await page.mouse.move(160, 120);
  await page.mouse.wheel(0, -100);
  await page.mouse.down();
  await page.mouse.move(180, 110);
  await page.mouse.up();
  expect(await viewOf(page)).toEqual([-20, 10, 1]);
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => view.view.zoom > 1.2);

  for (const key of ['0', 'ArrowRight', '+', 'ArrowDown']) await page.keyboard.press(key);
  expect(await viewOf(page)).toEqual(close([32, 25.6, 1.25]));
  await drawn();
  expect(await page.locator('dd').first().textContent()).toBe('32, 25.6');

  await page.keyboard.press('0');
  const touch = await page.context().newCDPSession(page);
  const pinch = (type, spread) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [-1, 1].map((side) => ({ x: 160 + side * spread, y: 120 })),
    });
  await pinch('touchStart', 20);
  await pinch('touchMove', 60);
  await page.waitForFunction(() => view.view.zoom > 2.9);
  expect(await viewOf(page)).toEqual(close([0, 0, 3]));
});

test('labelled controls set attributes, in light and in dark', async () => {
  const { page, drawn, screenshot } = await open({ colorScheme: 'dark' });
  await page.evaluate(() => show({ drawing: dot(), mode: 'slope', controls: true }));
  expect(Math.max(...pixelAt(await screenshot(), 2, 2).slice(0, 3))).toBeLessThan(60);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.getByRole('combobox', { name: 'View' }).selectOption('distance');
  await page.getByLabel('Inside').fill('#00ff00');
  await page.getByLabel('Spacing').fill('5');
  await drawn();
  expect(await page.evaluate(() => [view.mode, view.inside, view.spacing, events.length])).toEqual([
    'distance',
    '#00ff00',
    5,
    3,
  ]);
  const image = await screenshot();
  expect(pixelAt(image, 2, 2)).toEqual([255, 255, 255, 255]);
  expect(pixelAt(image, 160, 140).map((part) => part > 150)).toEqual([false, true, false, true]);
});

test('the newest src wins, and what is wrong with a file or an attribute is shown as text', async () => {
  const { page, drawn, screenshot } = await open();
  const file = (shape) => JSON.stringify({ version: 1, layers: [{ radius: 5, center: [900, 0], ...shape }] });
  await page.route('**/blue.json', (route) =>
    route.fulfill({ body: file({ type: 'circle', color: 'blue' }) }),
  );
  await page.route('**/red.json', (route) => route.fulfill({ body: file({ type: 'circle', color: 'red' }) }));
  await page.route('**/bad.json', (route) => route.fulfill({ body: file({ type: '<b>circle</b>' }) }));
  await page.evaluate(() => {
    defineIsofieldView();
    add({ src: 'blue.json', mode: 'color' }).src = 'red.json';
  });
  await drawn();
  expect(pixelAt(await screenshot(), 160, 120)).toEqual(RED);

  await page.evaluate(() => view.setAttribute('bounds', '1 2 3'));
  await expect(drawn()).rejects.toThrow('bounds must be "minX minY maxX maxY"');
  await page.evaluate(() => Object.assign(view, { bounds: undefined, src: 'bad.json' }).localName);
  await expect(drawn()).rejects.toThrow('Could not load bad.json: Line 1');
  expect(await page.getByRole('alert').textContent()).toContain('"<b>circle</b>"');
  expect(await page.evaluate(() => events.map(({ type }) => type))).toEqual(['load', 'error', 'error']);
});

test('it takes values given before it was defined, and keeps its view when edited, removed and added again', async () => {
  const { page, screenshot } = await open();
  const left = await page.evaluate(async (bounds) => {
    add({ drawing: dot(), mode: 'color', bounds, params: { radius: 10 } });
    defineIsofieldView();
    view.setView({ center: [100, 0] });
    view.remove();
    document.body.append(view);
    await view.drawn();
    Object.assign(view, { drawing: dot(), params: {} });
    await view.drawn();
    view.remove();
    const left = view.shadowRoot.querySelectorAll('.picture').length;
    await document.body.appendChild(view).drawn();
    return left;
  }, bounds);
  const image = await screenshot();
  expect([left, pixelAt(image, 98, 120), pixelAt(image, 102, 120)[1] > 200]).toEqual([0, RED, true]);
});

test('a value or a drawing that is refused stays reported until it is mended', async () => {
  const { page } = await open();
  const outcomes = await page.evaluate(async () => {
    await show({ drawing: dot(), mode: 'color' });
    const outcomes = [];
    for (const change of [
      { params: { radius: 'big' } },
      { params: {} },
      { drawing: circle({ radius: 9, color: 'bleu' }) },
    ]) {
      Object.assign(view, change).setView({ zoom: outcomes.length + 1 });
      outcomes.push(await view.drawn().then(() => 'drawn', String));
    }
    return outcomes;
  });
  expect(outcomes).toEqual([expect.stringContaining('"radius"'), 'drawn', expect.stringContaining('"bleu"')]);
});
