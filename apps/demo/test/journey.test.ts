import { decodePNG, pixelAt, serveSource } from '@isofield/harness';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DESKTOP, driveEditor, WHITE } from './editor.ts';
import { difference, writeProject } from './pictures.ts';
import { BACKENDS, eventually, serveBuiltSite, weigh } from './site.ts';

/** A software GPU also draws the page itself, at a cost that follows its pixels. */
const COARSE = { ...DESKTOP, deviceScaleFactor: 0.5 };
const NARROW = { ...COARSE, viewport: { width: 640, height: 360 } };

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
    if (card) work.touched.add(card);
  };
  for (const name of ['createShaderModule', 'createComputePipeline', 'createComputePipelineAsync'])
    spy(GPUDevice.prototype, name, () => work.compiled++);
  spy(CanvasRenderingContext2D.prototype, 'putImageData', ({ canvas }) => touch(canvas));
  const watcher = new MutationObserver((changes) => changes.map(({ target }) => touch(target)));
  watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
}

const DOTS = Array.from({ length: 188 }, (_, index) => ({
  type: 'circle',
  id: `dot ${index}`,
  radius: 15,
  center: [20 * (index % 18) - 170, 20 * Math.floor(index / 18) - 100],
}));

/** With the opening drawing, 200 nodes. It has each kind that comes later, so a software GPU compiles only once more. */
const MANY_NODES = JSON.stringify({
  version: 1,
  layers: [
    { type: 'smoothUnion', k: 4, of: DOTS },
    {
      type: 'subtract',
      of: [
        { type: 'ring', radius: 1, of: { type: 'star', center: [0, 140], radius: 9, innerRadius: 4 } },
        {
          type: 'outline',
          contours: [
            {
              points: [
                [0, 0],
                [9, 0],
                [0, 9],
              ],
              closed: true,
            },
          ],
        },
      ],
    },
    { type: 'circle', radius: 1, center: [0, 140] },
  ],
});

const areDrawn = (canvases) =>
  canvases.every((canvas) =>
    canvas
      .getContext('2d', { willReadFrequently: true })
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some(Boolean),
  );

// Each load of the page compiles shaders anew, so these tests follow on from each other in one.
describe.each(BACKENDS)('$name', ({ webgpu, backend }) => {
  const open = serveBuiltSite({ webgpu }, webgpu ? NARROW : COARSE);
  let tab;
  let editor;
  const whenCardsAreDrawn = () =>
    eventually(() => editor.page.locator('.card canvas').evaluateAll(areDrawn), 300).toBe(true);
  beforeAll(async () => {
    // Left to itself, a page takes the CPU over a software GPU.
    tab = await open(webgpu ? '?backend=gpu' : '');
    editor = await driveEditor(tab);
  });

  test('it opens on three blended shapes, and weighs under 650 kB with their thumbnails', async () => {
    const { page, cards, stage } = editor;
    expect(await stage.getAttribute('data-backend')).toBe(backend);
    expect(await cards()).toEqual(['Blue circle', 'Red circle', 'Scene', 'Smooth union', 'Square', 'blend']);
    expect(await page.locator('.badge').allTextContents()).toEqual(['exact', 'exact', 'exact', 'bound']);
    await whenCardsAreDrawn();
    const middleOfThumbnail = (canvas) => [...canvas.getContext('2d').getImageData(73, 38, 1, 1).data];
    expect(await editor.card('Red circle').locator('canvas').evaluate(middleOfThumbnail)).toEqual([
      240, 62, 62, 255,
    ]);
    expect(await weigh(page)).toBeLessThan(650_000);
  });

  test('a slider in a graph of 200 nodes compiles nothing, and changes only the cards that it feeds', async () => {
    const { page, stage, drag, middleOf, entry } = editor;
    // The cards are the same on either back end, and cost a software GPU more than all else.
    if (webgpu) await page.getByRole('radio', { name: 'Options' }).check();
    await editor.paste(MANY_NODES);
    expect(await editor.cards()).toHaveLength(200);
    if (!webgpu) await whenCardsAreDrawn();
    // A click finds a dot once the new scene is compiled and shown.
    const clicked = async () => {
      await stage.press('Escape');
      await page.mouse.click(...(await middleOf(stage)));
      return entry('Name').inputValue();
    };
    await eventually(clicked, 500).toMatch(/^dot/);
    const name = await entry('Name').inputValue();
    await editor.set({ Colour: 'teal' });
    await stage.press('f');

    await page.evaluate(spyOnWork);
    const slider = page.locator('[type=range][aria-label=Radius]');
    await slider.scrollIntoViewIfNeeded();
    const [x, y] = await middleOf(slider);
    await drag([x - 20, y], [x + 20, y], 3);
    expect(Number(await entry('Radius').inputValue())).toBeGreaterThan(50);
    await editor.expectColors([[0, 35, TEAL]]);
    const touched = () =>
      page.evaluate(() => Array.from(window.work.touched, (card) => card.ariaLabel).sort());
    if (!webgpu) await eventually(touched).toEqual(['Scene', 'Smooth union', name]);
    expect(await page.evaluate(() => window.work.compiled)).toBe(0);
  });

  test('a ringed star minus a circle is built, undone, exported, reloaded and shared', async () => {
    const { page, button, add, set, expectColors } = editor;
    await page.locator('.stage').press('Control+a');
    await page.keyboard.press('Delete');
    expect(await editor.cards()).toEqual(['Scene']);
    await page.keyboard.press('Home');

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

    const shared = await editor.save();
    await button('Share').click();
    await button('Copy link').click();
    await page.getByText('Link copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.keyboard.press('Escape');

    await button('Export').click();
    await set({ 'Longer side': 160 });
    const png = decodePNG(await editor.download('Download'));
    await page.getByLabel('TypeScript').check();
    const files = Object.entries(unzipSync(await editor.download('All as ZIP')));
    const project = Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
    await page.keyboard.press('Escape');

    await editor.drop('frame.svg', FRAME_SVG);
    await eventually(editor.cards).toEqual(['Circle', 'Ring', 'Scene', 'Star', 'Subtract', 'frame']);
    await expectColors([
      [-110, 110, TEAL],
      [20, 20, WHITE],
      [...EDGE, TEAL],
    ]);

    const withSvg = await editor.save();
    await editor.whenSaved();
    // What is read back does not depend on what draws it, and the CPU needs no shaders.
    await page.evaluate(() => history.replaceState(history.state, '', location.pathname));
    await page.reload();
    await editor.stage.waitFor();
    expect(await editor.save()).toBe(withSvg);

    // The browser keeps the drawing with the SVG, so this one can only come from the link.
    await open('about:blank');
    await open(link);
    await editor.stage.waitFor();
    expect(await editor.save()).toBe(shared);

    const server = await serveSource(writeProject(project));
    onTestFinished(() => server.close());
    const { width, height } = png;
    await open(server.url);
    await page.setViewportSize({
      width: width / COARSE.deviceScaleFactor,
      height: height / COARSE.deviceScaleFactor,
    });
    await eventually(async () => difference(await tab.screenshot(), png)).toBeLessThanOrEqual(2);
    const bounds = JSON.parse(/bounds: (\[.*\])/.exec(project['main.ts'])[1]);
    const onPng = (x, y) =>
      pixelAt(
        png,
        ...[x - bounds[0], y - bounds[1]].map((length) => (length * width) / (bounds[2] - bounds[0])),
      );
    expect([onPng(...EDGE), onPng(...nearNotch)]).toEqual([GOLD, WHITE]);
  }, 360_000);
});
