import { fileURLToPath } from 'node:url';
import { evaluate } from '@isofield/field';
import { launchBrowser, openTab, pixelAt, serveSource } from '@isofield/harness';
import { text } from '@isofield/text';
import { facesOf } from '@isofield/text/internal';
import { expect, onTestFinished, test } from 'vitest';
import { bakeAtlas, toBMFont } from '../src/index.ts';
import { dejavu, INTER_FILE, inter } from './fonts.ts';

const [WIDTH, HEIGHT, ZOOM] = [600, 320, 6];

async function openPixi() {
  const [server, browser] = await Promise.all([
    serveSource(fileURLToPath(new URL('page', import.meta.url))),
    launchBrowser(),
  ]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  return openTab(browser, server.url, { viewport: { width: 640, height: 360 } });
}

test('PixiJS finds each character on its page, also signs of the format and those past 16 bits', async () => {
  const { page } = await openPixi();
  const atlas = await bakeAtlas(dejavu, { characters: ' "&\'1<=a😀', size: 16, range: 2, pageSize: 32 });
  const image = [atlas.texture, ...atlas.furtherPages].map((_, page) => `${page}.png`);
  const expected = atlas.glyphs.map(({ codePoint, tile }) => [
    String.fromCodePoint(codePoint),
    tile?.page ?? 0,
  ]);
  expect(image.length).toBeGreaterThan(1);
  for (const format of ['xml', 'text']) {
    const found = await page.evaluate((layout) => pagesIn(layout), toBMFont(atlas, { image, format }));
    expect(found).toEqual(Object.fromEntries(expected));
  }
});

test("an atlas baked on a browser's worker draws in PixiJS's BitmapText", async () => {
  const tab = await openPixi();
  const { page } = tab;
  await page.route('**/font', (route) => route.fulfill({ path: INTER_FILE }));
  const string = 'AV g4';
  const { replies, layout, parsed, png } = await page.evaluate(`bake('font', '${string}')`);
  expect(replies).toBeGreaterThan(1);
  expect(parsed[1]).toEqual({ ...parsed[0], distanceField: null });
  await page
    .context()
    .route('**/atlas.png', (route) => route.fulfill({ body: Buffer.from(png), contentType: 'image/png' }));
  await page.route('**/atlas.fnt', (route) => route.fulfill({ body: layout }));
  await page.evaluate(`draw('${string}', ${32 * ZOOM}, ${WIDTH}, ${HEIGHT})`);
  const image = await tab.screenshot('canvas');
  await tab.close();

  // BMFont rounds each advance, and each pair's kerning.
  const [{ file }] = facesOf('test', inter);
  const inTexels = (units) => Math.round((32 * units) / file.unitsPerEm);
  const run = file.layout(string);
  const pens = {};
  let next = 0;
  for (const [index, { advanceWidth }] of run.glyphs.entries()) {
    pens[string[index]] = next;
    next += inTexels(advanceWidth) + inTexels(run.positions[index].xAdvance - advanceWidth);
  }
  expect(pens.V).toBeLessThan(inTexels(run.glyphs[0].advanceWidth));
  // PixiJS puts the baseline a line's height down.
  const baseline = Math.round(32 * inter.lineHeight) * ZOOM;
  const glyphs = Object.entries(pens).map(([character, pen]) =>
    text(inter, character, { size: 32 * ZOOM, center: [pen * ZOOM, baseline] }),
  );
  let [inked, wrong] = [0, 0];
  for (let y = 0; y < HEIGHT; y += 2) {
    for (let x = 0; x < WIDTH; x += 2) {
      const distance = Math.min(...glyphs.map((glyph) => evaluate(glyph, x + 0.5, y + 0.5)));
      if (Math.abs(distance) < 1.5) continue;
      if (distance < 0) inked++;

      if (Math.abs(pixelAt(image, x, y)[0] - (distance < 0 ? 0 : 255)) > 64) wrong++;
    }
  }
  expect(inked).toBeGreaterThan(3000);
  expect(wrong).toBe(0);
});
