import { fileURLToPath } from 'node:url';
import { evaluate } from '@isofield/field';
import { launchBrowser, openTab, pixelAt, serveSource } from '@isofield/harness';
import { text } from '@isofield/text';
import { faceOf } from '@isofield/text/internal';
import { expect, onTestFinished, test } from 'vitest';
import { INTER_FILE, inter } from './fonts.ts';

const [WIDTH, HEIGHT, ZOOM] = [600, 320, 6];

test("an atlas baked on a browser's worker draws in PixiJS's BitmapText", async () => {
  const [server, browser] = await Promise.all([
    serveSource(fileURLToPath(new URL('page', import.meta.url))),
    launchBrowser(),
  ]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const tab = await openTab(browser, server.url, { viewport: { width: 640, height: 360 } });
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
  const { file } = faceOf('test', inter);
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
