import { decodePNG, pixelAt, serveSource } from '@isofield/harness';
import { rasterize } from '@isofield/raster';
import { parseScene } from '@isofield/scene';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DESKTOP, driveEditor, WHITE } from './editor.ts';
import { difference, writeProject } from './pictures.ts';
import { BACKENDS, eventually, serveBuiltSite } from './site.ts';

/** A software GPU also draws the page itself, at a cost that follows its pixels. */
const COARSE = { ...DESKTOP, deviceScaleFactor: 0.5 };

const GOLD = [255, 215, 0, 255];
const TEAL = [0, 128, 128, 255];

// The middle of the edge from the star's top tip, (0, -150), to the notch at 70 and 36° to its right.
const EDGE = [(70 * Math.sin(Math.PI / 5)) / 2, (-150 - 70 * Math.cos(Math.PI / 5)) / 2];
const NOTCH = [0, 70];

/** A square with a hole of a third of its side. */
const FRAME_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="teal" fill-rule="evenodd" d="M0 0h9v9H0zM3 3h3v3H3z"/></svg>';

/** Counts, in the page, what is compiled and which cards are drawn or changed. */
function spyOnWork() {
  const work = { compiled: 0, touched: new Set() };
  Object.assign(window, { work });
  const spy = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note(this);
      return original.apply(this, args);
    };
  };
  const touch = (element) => {
    const card = element.closest?.('.react-flow__node');
    if (card) work.touched.add(card.ariaLabel);
  };
  for (const name of ['createShaderModule', 'createComputePipeline', 'createComputePipelineAsync'])
    spy(GPUDevice.prototype, name, () => work.compiled++);
  spy(CanvasRenderingContext2D.prototype, 'putImageData', ({ canvas }) => touch(canvas));
  const watcher = new MutationObserver((changes) => changes.map(({ target }) => touch(target)));
  watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
}

/** Opens a blend of 198 circles, and selects one in the middle. */
async function openLargeGraph(open) {
  const dots = Array.from({ length: 198 }, (_, index) => ({
    type: 'circle',
    id: `dot ${index}`,
    radius: 8,
    center: [20 * (index % 18) - 170, 20 * Math.floor(index / 18) - 100],
  }));
  const text = JSON.stringify({ version: 1, layers: [{ type: 'smoothUnion', k: 4, of: dots }] });
  const editor = await driveEditor(await open(`#scene=${encodeURIComponent(text)}`, COARSE));
  expect(await editor.cards()).toHaveLength(200);
  await editor.card('dot 99').press('Enter');
  return editor;
}

async function slideRadius({ page, drag, middleOf, entry }) {
  const [x, y] = await middleOf(page.locator('[type=range][aria-label=Radius]'));
  await drag([x - 20, y], [x + 20, y], 3);
  expect(Number(await entry('Radius').inputValue())).toBeGreaterThan(40);
}

describe.each(BACKENDS)('$name', ({ webgpu, backend }) => {
  const open = serveBuiltSite({ webgpu });

  test('a ringed star minus a circle is built, undone, reloaded, shared and exported', async () => {
    const editor = await driveEditor(await open('#example=blank', COARSE));
    const { page, button, add, set, expectColors } = editor;
    expect(await editor.stage.getAttribute('data-backend')).toBe(backend);

    await add('star');
    await set({ Radius: 150, 'Inner radius': 70, Colour: 'gold' });
    await add('ring');
    await set({ Radius: 10 });
    await add('subtract');
    await add('circle');
    await set({ 'Centre y': 70, Radius: 40 });
    await page.locator('.stage').press('Escape');
    const whole = [
      [...EDGE, GOLD],
      [0, 0, WHITE],
      [0, -170, WHITE],
      [...NOTCH, WHITE],
    ];
    const nearNotch = [24, 87];
    await expectColors([...whole, [...nearNotch, WHITE]]);

    // Back over the circle's radius, its place and itself.
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+z');
    await button('Undo').click();
    await expectColors([
      [...NOTCH, GOLD],
      [...nearNotch, GOLD],
    ]);
    for (let step = 0; step < 3; step++) await page.keyboard.press('Control+Shift+z');
    await page.keyboard.press('Escape');
    await expectColors(whole);

    const file = (await editor.download('Save')).toString();
    await editor.whenSaved();
    await page.reload();
    await editor.stage.waitFor();
    expect((await editor.download('Save')).toString()).toBe(file);

    await button('Share').click();
    await button('Copy link').click();
    await page.getByText('Link copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.keyboard.press('Escape');

    await button('Export').click();
    await set({ 'Longer side': 160 });
    const png = decodePNG(await editor.download('Download'));
    await page.getByLabel('TypeScript').check();
    const files = Object.entries(unzipSync(await editor.download('All as ZIP'))).map(([name, bytes]) => [
      name,
      strFromU8(bytes),
    ]);
    const project = Object.fromEntries(files);
    const bounds = JSON.parse(/bounds: (\[.*\])/.exec(project['main.ts'])[1]);
    const { width, height } = png;
    await page.keyboard.press('Escape');

    await editor.drop('frame.svg', FRAME_SVG);
    await editor.card('frame').waitFor();
    await eventually(editor.cards).toEqual(['Circle', 'Ring', 'Scene', 'Star', 'Subtract', 'frame']);
    const withSvg = rasterize(parseScene((await editor.download('Save')).toString()), {
      width: 9,
      height: 9,
      bounds: [-130, -130, 130, 130],
    });
    expect([pixelAt(withSvg, 0, 0), pixelAt(withSvg, 4, 4), pixelAt(withSvg, 2, 4)]).toEqual([
      TEAL,
      WHITE,
      TEAL,
    ]);

    // A new tab would make a software GPU compile its shaders all over again.
    const friend = webgpu ? editor : await driveEditor(await open(link, COARSE));
    if (webgpu) await page.evaluate((hash) => Object.assign(location, { hash }), new URL(link).hash);
    await eventually(friend.cards).toHaveLength(5);
    expect((await friend.download('Save')).toString()).toBe(file);

    const server = await serveSource(writeProject(project));
    onTestFinished(() => server.close());
    const exported = await open(server.url, { viewport: { width, height } });
    await eventually(async () => difference(await exported.screenshot(), png)).toBeLessThanOrEqual(2);
    const onPng = (x, y) =>
      pixelAt(
        png,
        ...[x - bounds[0], y - bounds[1]].map((length) => (length * width) / (bounds[2] - bounds[0])),
      );
    expect([onPng(...EDGE), onPng(...nearNotch)]).toEqual([GOLD, WHITE]);
  }, 360_000);

  if (webgpu) {
    test('a slider in a graph of 200 nodes compiles nothing', async () => {
      const editor = await openLargeGraph(open);
      await editor.page.evaluate(spyOnWork);
      const before = await editor.stage.screenshot();
      await slideRadius(editor);
      await eventually(async () => before.equals(await editor.stage.screenshot())).toBe(false);
      expect(await editor.page.evaluate(() => window.work.compiled)).toBe(0);
    });
  } else {
    test('a slider in a graph of 200 nodes changes only the cards that it feeds', async () => {
      const editor = await openLargeGraph(open);
      const { page } = editor;
      await page.keyboard.press('f');
      const areDrawn = (all) =>
        all.every((canvas) =>
          canvas
            .getContext('2d', { willReadFrequently: true })
            .getImageData(0, 0, 146, 76)
            .data.some(Boolean),
        );
      await eventually(() => page.locator('.card canvas').evaluateAll(areDrawn)).toBe(true);
      await page.evaluate(spyOnWork);
      await slideRadius(editor);
      await eventually(() => page.evaluate(() => [...window.work.touched].sort())).toEqual([
        'Scene',
        'Smooth union',
        'dot 99',
      ]);
    });
  }
});
